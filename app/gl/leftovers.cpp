#include "app/gl/leftovers.h"

#ifdef Q_OS_UNIX
#include <sys/wait.h>
#include <unistd.h>

#include <QFile>
#include <array>
#include <atomic>
#include <csignal>
#endif

namespace spindrift {

#ifdef Q_OS_UNIX
namespace {

std::array<char, 4096> leftover{};
std::atomic<pid_t> leftoverWriter = 0;

void cleanUp(int which) {
  // First, or it might make the file again.
  if (const pid_t writer = leftoverWriter; writer > 0 && kill(writer, SIGKILL) == 0)
    waitpid(writer, nullptr, 0);
  unlink(leftover.data());
  std::signal(which, SIG_DFL);
  std::raise(which);
}

}  // namespace

void removeIfTerminated(const QString& path, qint64 writer) {
  leftoverWriter = static_cast<pid_t>(writer);
  qstrncpy(leftover.data(), QFile::encodeName(path).constData(), leftover.size());
  for (const int which : {SIGTERM, SIGINT, SIGHUP, SIGQUIT})
    // As under nohup.
    if (std::signal(which, path.isEmpty() ? SIG_DFL : cleanUp) == SIG_IGN) std::signal(which, SIG_IGN);
}
#else
void removeIfTerminated(const QString& /*path*/, qint64 /*writer*/) {}
#endif

}  // namespace spindrift
