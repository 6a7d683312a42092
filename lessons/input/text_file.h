#pragma once

#include <QString>
#include <string_view>

namespace spindrift {

inline constexpr qint64 largestFile = qint64{32} << 20;

// UTF-8, or UTF-16 with a BOM; anything else as Windows-1252. Line ends become "\n". Throws InputError.
QString readTextFile(const QString& path, qint64 limit = largestFile);
QString decodeText(const QByteArray& bytes);

// Throws an InputError if the file could not be made, so that long work is not done in vain.
void checkWritable(const QString& path);
// Replaces the file only once all of it is written.
void writeFile(const QString& path, std::string_view bytes);

}  // namespace spindrift
