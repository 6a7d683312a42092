#pragma once

#include <QString>

namespace spindrift {

inline constexpr qint64 largestFile = qint64{32} << 20;

// What becomes of bytes that are no text. In a file of data they can only spoil a title, or be reported as a
// value; in a page they would be shown.
enum class StrayBytes { Replaced, Refused };

// UTF-8, or UTF-16 with a BOM. Line ends become "\n". Throws InputError.
QString readTextFile(const QString& path, qint64 limit = largestFile,
                     StrayBytes stray = StrayBytes::Replaced);

struct DecodedText {
  QString text;
  // False if something had to be replaced.
  bool whole = true;
};
DecodedText decodeText(const QByteArray& bytes);

}  // namespace spindrift
