#pragma once

#include <QSize>
#include <QString>
#include <optional>
#include <string>

namespace spindrift {

// A finite number with a decimal point, whatever the locale.
std::optional<double> plainNumber(QStringView text);

// True of "1,500", which is one and a half to some readers and fifteen hundred to others.
bool hasAmbiguousComma(QStringView text);

// A number as a person types it: with a decimal point or comma, or as a fraction such as 1/220.
// Throws an InputError that names `what`.
double typedNumber(const QString& text, const QString& what);
// What was typed into the window, as typedNumber() reads it. Where the language writes a decimal comma, it is
// "1.500" that is ambiguous, and throws; commands keep one rule everywhere, so that scripts travel.
QString typedInWindow(const QString& text, const QString& what);
long long typedWhole(const QString& text, const QString& what, long long min, long long max);
std::uint64_t typedSeed(const QString& text, const QString& what);
// WxH, each from 16 to 8192.
QSize typedSize(const QString& text, const QString& what);

// With enough digits to read back exactly.
void appendNumber(std::string& out, double value);
QString exactText(double value);
// The same with the language's decimal sign.
QString exactLocalText(double value);
// A few significant digits and the language's decimal sign, for reading rather than for reading back.
QString shortNumber(double value, int digits = 4);

}  // namespace spindrift
