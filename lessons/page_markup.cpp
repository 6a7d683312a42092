#include "lessons/page_markup.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>

#include "lessons/plain_equation.h"

namespace spindrift {
namespace {

const QRegularExpression equation(R"(\$\$([^$]+)\$\$)");
// An address may hold one level of brackets, as a formula does.
const QRegularExpression link(R"((!?)\[([^\[\]]*)\]\(((?:[^()\n]|\([^()\n]*\))++)\))");
const QRegularExpression code(R"((?s)(?m:^```.*?^```)|`[^`\n]*`)");

// scripts/typeset names the files in the same way.
QString fileOf(const QString& tex) {
  const QByteArray hash = QCryptographicHash::hash(tex.simplified().toUtf8(), QCryptographicHash::Sha1);
  return "resources/equations/" + QString::fromLatin1(hash.toHex().left(12)) + ".svg";
}

QString replaced(const QString& text, const QRegularExpression& pattern, const auto& match,
                 const auto& between) {
  QString result;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& found : pattern.globalMatch(text)) {
    result += between(text.mid(done, found.capturedStart() - done)) + match(found);
    done = found.capturedEnd();
  }
  return result + between(text.mid(done));
}

QString same(const QString& text) {
  return text;
}

QString proseForDisplay(const QString& prose) {
  static const QRegularExpression stray("<(?!/?su[bp]>)");
  // A formula within a sentence stays on one line.
  static const QRegularExpression spacedOperator("(?<=\\S) ([=+−×]) ");
  const auto typeset = [](const QRegularExpressionMatch& found) {
    const QString file = fileOf(found.captured(1));
    return QFile::exists(":/" + file)
               ? "![equation](equation:" + file + ")"
               : "&nbsp;&nbsp;&nbsp;&nbsp; *" + plainEquation(found.captured(1)).text + '*';
  };
  QString text = replaced(prose, equation, typeset, same).replace(stray, "&lt;");
  for (const char* tag : {"sub>", "sup>"})
    if (text.count(QString("<") + tag) != text.count(QString("</") + tag))
      text.replace(QString("<") + tag, QString("&lt;") + tag)
          .replace(QString("</") + tag, QString("&lt;/") + tag);
  // Qt drops an image that has no alternative text.
  return text.replace("![](", "![picture](").replace(spacedOperator, "\u00a0\\1\u00a0");
}

}  // namespace

std::vector<PageLink> linksIn(const QString& markdown) {
  static const QRegularExpression title(R"((?<!\s)\s++["“„][^"“”„]*+["”“]$)");
  // Code keeps its words, which may be those of a link, but can hold no link of its own.
  const QString text =
      replaced(markdown, code, [](const auto& found) { return found.captured().replace("](", "] "); }, same);
  std::vector<PageLink> links;
  PageLink place{.line = 1};
  qsizetype done = 0;
  for (const auto& match : link.globalMatch(text)) {
    const QString passed = text.mid(done, match.capturedStart() - done);
    if (const auto heading = passed.lastIndexOf("\n#"); heading >= 0)
      place.heading = passed.mid(heading + 1).section('\n', 0, 0);
    place.line += static_cast<int>(passed.count('\n'));
    done = match.capturedStart();
    // The line is that of the address, where a mistake would be.
    links.push_back({match.captured(2).simplified(), match.captured(3).trimmed().remove(title),
                     place.line + static_cast<int>(match.captured(2).count('\n')), place.heading,
                     match.capturedLength(1) > 0});
  }
  return links;
}

QStringList equationFilesIn(const QString& markdown) {
  QStringList files;
  for (const auto& match : equation.globalMatch(markdown)) files << fileOf(match.captured(1));
  return files;
}

std::vector<std::pair<int, QString>> unreadableTexIn(const QString& markdown) {
  static const QRegularExpression maths(R"(\$\$([^$]+)\$\$|\$[^$\n\\^_]*+[\\^_][^$\n]*+(?<! )\$)");
  const QString text =
      replaced(markdown, code, [](const auto& found) { return found.captured().remove('$'); }, same);
  std::vector<std::pair<int, QString>> unreadable;
  int line = 1;
  qsizetype done = 0;
  for (const auto& match : maths.globalMatch(text)) {
    line += static_cast<int>(text.mid(done, match.capturedStart() - done).count('\n'));
    done = match.capturedStart();
    const QString tex = match.captured(1);
    if (QFile::exists(":/" + fileOf(tex))) continue;
    if (const QString unknown = tex.isEmpty() ? match.captured() : plainEquation(tex).unknown;
        !unknown.isEmpty())
      unreadable.emplace_back(line, unknown);
  }
  return unreadable;
}

QString forDisplay(const QString& markdown) {
  return replaced(markdown, code, [](const auto& found) { return found.captured(); }, proseForDisplay);
}

QString plainWords(const QString& markdown) {
  static const QRegularExpression marks(R"([*`]|</?su[bp]>|(?m:^#+ |^- ))");
  return QString(markdown)
      .remove(equation)
      .replace(link, "\\2")
      .remove(marks)
      .replace("&lt;", "<")
      .simplified();
}

}  // namespace spindrift
