#pragma once

#include <QElapsedTimer>
#include <QString>
#include <string_view>
#include "lessons/kit/phrase.h"

namespace spindrift {

// Throws if standard output is full or closed.
void print(std::string_view text);
void flushOutput();
// One line on standard error.
void tell(const QString& message);

// Shows how far long work has got, if standard error is a terminal.
class Progress {
 public:
  explicit Progress(Phrase what);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void reach(double share);

 private:
  QString what_;
  bool onTerminal_;
  bool shown_ = false;
  QElapsedTimer sinceShown_;
};

}  // namespace spindrift
