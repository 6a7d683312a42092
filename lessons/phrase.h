#pragma once

#include <QCoreApplication>
#include <QString>

namespace spindrift {

// Words in an immutable lesson, translated when they are shown rather than when it is built.
class Phrase {
 public:
  Phrase() = default;
  Phrase(const char* english) : english_(english) {}  // NOLINT(google-explicit-constructor)

  QString text() const { return QCoreApplication::translate("lessons", english_); }
  bool empty() const { return *english_ == '\0'; }

 private:
  const char* english_ = "";
};

}  // namespace spindrift
