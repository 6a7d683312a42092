#include "app/cli/terminal.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>

#include "lessons/kit/phrase.h"
#endif

namespace spindrift {
namespace {

[[noreturn]] void outputFailed() {
  throw std::system_error(errno, std::generic_category(),
                          Phrase("cannot write to standard output").text().toStdString());
}

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) outputFailed();
}

void flushOutput() {
  if (std::fflush(stdout) != 0) outputFailed();
}

void tell(const QString& message) {
  std::fprintf(stderr, "spindrift: %s\n", message.toUtf8().constData());
}

Progress::Progress(Phrase what) : what_(what.text()), onTerminal_(isatty(fileno(stderr)) != 0) {
  sinceShown_.start();
}

Progress::~Progress() {
  if (shown_) std::fputs("\r\033[K", stderr);
}

void Progress::reach(double share) {
  if (!onTerminal_ || sinceShown_.elapsed() < 400) return;
  sinceShown_.restart();
  shown_ = true;
  std::fprintf(stderr, "\033[K%s: %d%%\r", what_.toUtf8().constData(), static_cast<int>(100 * share));
}

}  // namespace spindrift
