#include "lessons/page_markup.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace spindrift {
namespace {

QRegularExpressionMatchIterator equationsIn(const QString& markdown) {
  static const QRegularExpression block(R"(\$\$(.+?)\$\$)", QRegularExpression::DotMatchesEverythingOption);
  return block.globalMatch(markdown);
}

// scripts/typeset names the files in the same way.
QString fileOf(const QString& tex) {
  const QByteArray hash = QCryptographicHash::hash(tex.simplified().toUtf8(), QCryptographicHash::Sha1);
  return "resources/equations/" + QString::fromLatin1(hash.toHex().left(12)) + ".svg";
}

}  // namespace

std::vector<PageLink> linksIn(const QString& markdown) {
  static const QRegularExpression link(R"(\[([^\]]+)\]\(([^)]+)\))");
  std::vector<PageLink> links;
  for (const auto& match : link.globalMatch(markdown))
    links.push_back({match.captured(1).simplified(), match.captured(2)});
  return links;
}

QStringList equationFilesIn(const QString& markdown) {
  QStringList files;
  for (const auto& match : equationsIn(markdown)) files << fileOf(match.captured(1));
  return files;
}

QString withEquationImages(const QString& markdown) {
  QString result = markdown;
  // Qt drops an image that has no alternative text.
  for (const auto& match : equationsIn(markdown))
    result.replace(match.captured(), "![equation](equation:" + fileOf(match.captured(1)) + ")");
  return result;
}

}  // namespace spindrift
