#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include "lessons/course/files/output.h"
#include "lessons/course/input/text_file.h"
#include "lessons/kit/input_error.h"

namespace spindrift {

inline QByteArray contents(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// A folder that lasts as long as the test.
class Scratch : public QTemporaryDir {
 public:
  // Returns its path.
  QString write(const QString& name, const QByteArray& bytes) const {
    QDir().mkpath(QFileInfo(filePath(name)).path());
    writeFile(filePath(name), bytes.toStdString());
    return filePath(name);
  }
  QByteArray read(const QString& name) const { return contents(filePath(name)); }
};

// The message with which input is refused; empty if it is not.
QString refusal(const auto& read) {
  try {
    read();
    return {};
  } catch (const InputError& error) {
    return error.message();
  }
}

}  // namespace spindrift

#define VERIFY_HOLDS(text, part)                                                                    \
  do {                                                                                              \
    const QString& whole = QString(text);                                                           \
    QVERIFY2(whole.contains(part), qPrintable("'" + whole.left(600) + "' lacks '" + (part) + "'")); \
  } while (false)
