#include "lessons/input/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>
#include <utility>

#include "lessons/input/input_error.h"
#include "lessons/phrase.h"

namespace spindrift {
namespace {

// What Excel and Notepad call ANSI in the West. Qt knows it only if it is recent and was built with ICU.
QString fromWindows1252(const QByteArray& bytes) {
  constexpr QStringView unlikeLatin1 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  QString text = QString::fromLatin1(bytes);
  for (QChar& sign : text)
    if (const int place = sign.unicode() - 0x80; place >= 0 && place < unlikeLatin1.size())
      sign = unlikeLatin1[place];
  return text;
}

// In one pass, since QString::replace() takes a time that grows with the square of the number of lines.
QString withPlainLines(QString text) {
  QChar* const first = text.data();
  qsizetype kept = 0;
  bool afterReturn = false;
  for (const QChar sign : QStringView(first, text.size())) {
    const bool secondHalf = std::exchange(afterReturn, sign == '\r') && sign == '\n';
    // DOS tools end a file with Ctrl-Z.
    if (secondHalf || sign == QChar::ByteOrderMark || sign == QChar(0x1a)) continue;
    const bool ends = sign == '\r' || sign == QChar::LineSeparator || sign == QChar::ParagraphSeparator;
    first[kept++] = ends ? QChar('\n') : sign;
  }
  text.truncate(kept);
  return text;
}

void refuseDocuments(const QString& path, const QByteArray& bytes) {
  if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0") || bytes.startsWith("{\\rtf"))
    throw InputError(
        Phrase("'%1' is not plain text, but a workbook, a formatted document or an archive; save "
               "a table as CSV, and anything else as plain text")
            .text()
            .arg(path));
}

}  // namespace

QString readTextFile(const QString& path, qint64 limit) {
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly))
    throw InputError(Phrase("cannot read '%1': %2").text().arg(path, file.errorString()));
  // A pipe has no size, so the limit is put on the reading too.
  QByteArray bytes;
  for (bool more = file.size() <= limit; more && bytes.size() <= limit;) {
    const QByteArray part = file.read(1 << 20);
    bytes += part;
    more = !part.isEmpty();
  }
  if (std::max<qint64>(file.size(), bytes.size()) > limit)
    throw InputError(
        Phrase("'%1' is larger than the limit of %2 MiB").text().arg(path, QString::number(limit >> 20)));
  refuseDocuments(path, bytes);
  const QString text = decodeText(bytes);
  if (text.contains(QChar::Null))
    throw InputError(
        Phrase("'%1' is not plain text; save it as text, in UTF-8 or in UTF-16 with a BOM").text().arg(path));
  return text;
}

QString decodeText(const QByteArray& bytes) {
  const auto declared = QStringConverter::encodingForData(bytes);
  // Otherwise a last byte such as é would be held back, as the beginning of a character.
  QStringDecoder decoder(declared.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
  QString text = decoder(bytes);
  // Half a surrogate pair, in a damaged file, could not be written again.
  if (!text.isValidUtf16()) text = QString::fromUtf8(text.toUtf8());
  return withPlainLines(decoder.hasError() && !declared ? fromWindows1252(bytes) : std::move(text));
}

void checkWritable(const QString& path) {
  const QFileInfo file(path);
  const auto refuse = [&](Phrase why) {
    throw InputError(Phrase("cannot write '%1': %2").text().arg(path, why.text()));
  };
  if (path.isEmpty()) refuse("the name is empty");
  if (file.isDir()) refuse("it is a folder");
  if (!file.absoluteDir().exists()) refuse("its folder does not exist");
  if (file.exists() && !file.isWritable()) refuse(Phrase("permission denied"));
  // Even a file that is there already is written afresh beside itself.
  const QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
  if ((file.isFile() || !file.exists()) && !folder.isWritable())
    refuse(Phrase("permission denied in its folder"));
}

void writeFile(const QString& path, std::string_view bytes) {
  const auto write = [&](QFileDevice& file, const auto& finish) {
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !finish())
      throw std::runtime_error(
          Phrase("cannot write '%1': %2").text().arg(path, file.errorString()).toStdString());
  };
  // A pipe or a device cannot be replaced, only written to.
  if (const QFileInfo info(path); info.exists() && !info.isFile()) {
    QFile file(path);
    write(file, [&] { return file.flush(); });
  } else {
    QSaveFile file(path);
    // In Qt 6.4, commit() overlooks a failure to write its buffer, and puts the stump in place.
    write(file, [&] { return file.flush() && file.commit(); });
  }
}

}  // namespace spindrift
