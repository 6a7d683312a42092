#include "lessons/course/input/numbers.h"

#include <QLocale>
#include <QRegularExpression>
#include <array>
#include <charconv>
#include <cmath>

#include "lessons/kit/input_error.h"
#include "lessons/kit/language.h"
#include "lessons/kit/phrase.h"

namespace spindrift {
namespace {

InputError ambiguous(const QString& what, const QString& text, const QString& small, const QString& large) {
  return InputError(
      Phrase("%1: %2 is ambiguous; write %3 or %4").text().arg(what, quoted(text), small, large));
}

}  // namespace

std::optional<double> plainNumber(QStringView text) {
  bool valid = false;
  const double value = text.toString().replace(QChar(0x2212), '-').toLatin1().toDouble(&valid);
  return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool hasAmbiguousComma(QStringView text) {
  static const QRegularExpression pattern(R"(^\s*[-+\x{2212}]?[1-9]\d{0,2},\d{3}\s*$)");
  return pattern.match(text.toString()).hasMatch();
}

double typedNumber(const QString& text, const QString& what) {
  if (hasAmbiguousComma(text))
    throw ambiguous(what, text, QString(text).replace(',', '.'), QString(text).remove(','));
  const QStringList parts = QString(text).replace(',', '.').split('/');
  const auto top = plainNumber(parts.first());
  const auto bottom = parts.size() == 2 ? plainNumber(parts.last()) : 1.0;
  if (parts.size() > 2 || !top || !bottom || !std::isfinite(*top / *bottom))
    throw InputError(
        Phrase("%1 needs a number, such as %2, not %3").text().arg(what, shortNumber(0.5), quoted(text)));
  return *top / *bottom;
}

QString typedInWindow(const QString& text, const QString& what) {
  if (!language().writesDecimalComma()) return text;
  if (const QString swapped = QString(text).replace('.', ','); swapped != text && hasAmbiguousComma(swapped))
    throw ambiguous(what, text, swapped, QString(text).remove('.'));
  return hasAmbiguousComma(text) ? QString(text).replace(',', '.') : text;
}

long long typedWhole(const QString& text, const QString& what, long long min, long long max) {
  const auto value = plainNumber(text);
  if (!value || *value != std::floor(*value) || *value < double(min) || *value > double(max))
    throw InputError(Phrase("%1 needs a whole number from %2 to %3, not %4")
                         .text()
                         .arg(what, QString::number(min), QString::number(max), quoted(text)));
  return static_cast<long long>(*value);
}

void appendNumber(std::string& out, double value) {
  // Whatever its sign bit says.
  if (std::isnan(value)) {
    out += "nan";
    return;
  }
  std::array<char, 32> digits{};
  // Whole numbers are written out: the shortest form of 100000 is 1e+05, which int() refuses.
  const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
  char* const first = digits.data();
  const auto written = whole ? std::to_chars(first, first + digits.size(), static_cast<long long>(value))
                             : std::to_chars(first, first + digits.size(), value);
  out.append(first, written.ptr);
}

QString exactText(double value) {
  const double size = std::abs(value);
  const char format = size == 0 || (size >= 1e-6 && size < 1e15) ? 'f' : 'g';
  return QString::number(value, format, QLocale::FloatingPointShortest);
}

QString exactLocalText(double value) {
  return withLocalPoint(exactText(value));
}

QString shortNumber(double value, int digits) {
  const double size = std::abs(value);
  if (size >= 1000 && size < 1e7 && size >= std::pow(10, digits - 1)) return QString::number(value, 'f', 0);
  const QString text = QString::number(value, 'g', digits);
  if (size < 1e-6 || size >= 1e-4) return withLocalPoint(text);
  // Still short enough to be written out.
  const QString plain = QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest);
  return withLocalPoint(plain.size() <= 9 ? plain : text);
}

std::uint64_t typedSeed(const QString& text, const QString& what) {
  bool valid = false;
  const std::uint64_t seed = text.toULongLong(&valid);
  if (!valid)
    throw InputError(Phrase("%1 needs a whole number from 0 to 18446744073709551615, not %2")
                         .text()
                         .arg(what, quoted(text)));
  return seed;
}

QSize typedSize(const QString& text, const QString& what) {
  const QStringList sides = text.split(QRegularExpression("[xX×*]"));
  if (sides.size() != 2)
    throw InputError(Phrase("%1 needs WxH, such as 800x500, not %2").text().arg(what, quoted(text)));
  const auto side = [&](int which, Phrase name) {
    return static_cast<int>(typedWhole(sides[which], name.text().arg(what), 16, 8192));
  };
  return {side(0, "%1's width"), side(1, "%1's height")};
}

}  // namespace spindrift
