#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <QDir>
#include <csignal>
#include <stdexcept>

namespace spindrift {

// While it lives, no file of this process or of those that it starts can grow past `room` bytes.
class FullDisk {
 public:
  explicit FullDisk(rlim_t room) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{room, usual_.rlim_max};
    if (setrlimit(RLIMIT_FSIZE, &small) != 0) throw std::runtime_error("the size of files cannot be limited");
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }
  Q_DISABLE_COPY_MOVE(FullDisk)

 private:
  void (*handler_)(int);
  rlimit usual_{};
};

// While it lives, nothing can be added to the folder, though its files may be written to. Root heeds no
// permissions, so it becomes nobody for the while.
class ReadOnlyFolder {
 public:
  explicit ReadOnlyFolder(QString path) : path_(std::move(path)) {
    for (const QFileInfo& file : QDir(path_).entryInfoList(QDir::Files))
      QFile::setPermissions(file.filePath(), QFile::Permissions(0x6666));
    QFile::setPermissions(path_, QFile::Permissions(0x5555));
    constexpr uid_t nobody = 65534;
    if (wasRoot_ && setresuid(nobody, nobody, 0) != 0) throw std::runtime_error("root cannot be given up");
  }
  ~ReadOnlyFolder() {
    if (wasRoot_ && setresuid(0, 0, 0) != 0) qFatal("root cannot be taken back");
    QFile::setPermissions(path_, QFile::Permissions(0x7700));
  }
  Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

 private:
  QString path_;
  bool wasRoot_ = geteuid() == 0;
};

}  // namespace spindrift
