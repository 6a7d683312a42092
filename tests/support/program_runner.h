#pragma once

#include <QProcess>
#include <QtEndian>

#include <QSize>
#include "tests/support/scratch.h"

namespace spindrift {

// Runs the real program in a folder of its own.
class ProgramRunner {
 protected:
  struct Result {
    int status;
    QString out;
    QString error;
    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
  };

  // Without a display, unless `environment` says otherwise.
  Result run(const QString& command, const QStringList& environment = {}) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.setEnvironment(
        QStringList{"LC_ALL=C.UTF-8", "ASAN_OPTIONS=" + qEnvironmentVariable("ASAN_OPTIONS"),
                    "XDG_CONFIG_HOME=" + folder_.path(), "XDG_DATA_HOME=" + folder_.path()} +
        environment);
    process.start(SPINDRIFT_PROGRAM, QProcess::splitCommand(command));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
  }
  static QString display() { return "DISPLAY=" + qEnvironmentVariable("DISPLAY"); }
  QSize pngSize(const QString& name) const {
    const QByteArray png = folder_.read(name);
    return png.mid(1, 3) == "PNG"
               ? QSize(qFromBigEndian<int>(png.constData() + 16), qFromBigEndian<int>(png.constData() + 20))
               : QSize();
  }

  Scratch folder_;
};

}  // namespace spindrift
