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

inline QString elided(const QString& text, int longest) {
  return text.size() > longest ? text.left(longest) + QChar(0x2026) : text;
}

// A message as the window shows it, with a capital.
inline QString sentence(const QString& message) {
  return message.left(1).toUpper() + message.mid(1);
}

// A user's text for a message: in quotes, on one line, and cut short if it is long.
inline QString quoted(const QString& text) {
  QString shown = elided(text, 80);
  for (QChar& character : shown)
    if (!character.isPrint()) character = ' ';
  return '\'' + shown + '\'';
}

}  // namespace spindrift
