#include "lessons/input/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include "lessons/input/input_error.h"
#include "lessons/phrase.h"

namespace spindrift {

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
  const QString text = decodeText(bytes);
  if (text.contains(QChar::Null))
    throw InputError(
        Phrase("'%1' is not plain text; save it as text, in UTF-8 or in UTF-16 with a BOM").text().arg(path));
  return text;
}

QString decodeText(const QByteArray& bytes) {
  QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
  QString text = decoder(bytes);
  if (decoder.hasError()) text = QString::fromLatin1(bytes);
  // DOS tools end a file with Ctrl-Z.
  return text.remove(QChar::ByteOrderMark).remove(QChar(0x1a)).replace("\r\n", "\n").replace('\r', '\n');
}

void checkWritable(const QString& path) {
  const QFileInfo file(path);
  const auto refuse = [&](Phrase why) {
    throw InputError(Phrase("cannot write '%1': %2").text().arg(path, why.text()));
  };
  if (path.isEmpty()) refuse("the name is empty");
  if (file.isDir()) refuse("it is a folder");
  if (!file.absoluteDir().exists()) refuse("its folder does not exist");
  if (!(file.exists() ? file : QFileInfo(file.absolutePath())).isWritable()) refuse("permission denied");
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
    write(file, [&] { return file.commit(); });
  }
}

}  // namespace spindrift
