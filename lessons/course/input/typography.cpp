#include "lessons/course/input/typography.h"

namespace spindrift {

QString withoutTypography(QString text) {
  text.removeIf([](QChar sign) { return sign.unicode() > 127 && sign.category() == QChar::Other_Format; });
  for (QChar& sign : text) {
    if (sign.unicode() <= 127) continue;
    if (sign.isSpace()) sign = ' ';
    if (QStringView(u"“”„«»").contains(sign)) sign = '"';
    if (QStringView(u"‘’‚").contains(sign)) sign = '\'';
    if (QStringView(u"−–‑").contains(sign)) sign = '-';
  }
  return text;
}

}  // namespace spindrift
