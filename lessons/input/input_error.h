#pragma once

#include <QString>
#include <stdexcept>

namespace spindrift {

// Something that a user typed or supplied is wrong. The message names the cause.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const QString& message) : std::runtime_error(message.toStdString()) {}
  QString message() const { return QString::fromUtf8(what()); }
};

// A user's text for a message: in quotes, on one line, and cut short if it is long.
inline QString quoted(const QString& text) {
  constexpr int longest = 80;
  QString shown = text.size() > longest ? text.left(longest) + QChar(0x2026) : text;
  for (QChar& character : shown)
    if (!character.isPrint()) character = ' ';
  return '\'' + shown + '\'';
}

}  // namespace spindrift
