#include "app/ui/panes/controls/slider_scale.h"

#include <algorithm>

namespace spindrift {
namespace {

constexpr int usualNotches = 400;
// The share of a logarithmic slider that means a true zero.
constexpr double zeroShare = 0.03;

// Through text, so that the result is the very double that typing it would give.
double tidied(double value, int digits) {
  return QString::number(value, 'g', digits).toDouble();
}

struct Logarithmic {
  double from;
  double to;
  bool hasZero;

  double valueAt(double share) const {
    if (!hasZero) return from * std::pow(to / from, share);
    return share < zeroShare / 2
               ? 0
               : from * std::pow(to / from, std::max(share - zeroShare, 0.0) / (1 - zeroShare));
  }
  double shareOf(double value) const {
    const double share = std::log(std::max(value, from) / from) / std::log(to / from);
    return !hasZero ? share : value <= 0 ? 0 : std::lerp(zeroShare, 1.0, share);
  }
};

Logarithmic fromBottom(const Parameter& p) {
  return {std::max(p.logFrom, p.min), p.max, p.min < p.logFrom};
}
Logarithmic fromTop(const Parameter& p) {
  return {p.logFromTop, p.max - p.min, true};
}

}  // namespace

SliderScale::SliderScale(const Parameter& parameter)
    : parameter_(parameter),
      notches_(parameter.whole && parameter.logFrom == 0
                   ? std::min(static_cast<int>(parameter.max - parameter.min), usualNotches)
                   : usualNotches) {}

double SliderScale::valueAt(int notch) const {
  const Parameter& p = parameter_;
  if (notch <= 0) return p.min;
  if (notch >= notches_) return p.max;
  const double share = double(notch) / notches_;
  double value = 0;
  if (p.logFromTop > 0) {
    value = tidied(p.max - tidied(fromTop(p).valueAt(1 - share), 2), 10);
  } else if (p.logFrom > 0) {
    value = tidied(fromBottom(p).valueAt(share), 3);
  } else {
    const double step = std::pow(10, std::floor(std::log10((p.max - p.min) / notches_)));
    value = tidied(step * std::round(std::lerp(p.min, p.max, share) / step), 10);
  }
  return std::clamp(p.whole ? std::round(value) : value, p.min, p.max);
}

int SliderScale::notchOf(double value) const {
  const Parameter& p = parameter_;
  if (p.logFromTop > 0) return nearestInt(notches_ * (1 - fromTop(p).shareOf(p.max - value)));
  if (p.logFrom > 0) return nearestInt(notches_ * fromBottom(p).shareOf(value));
  return nearestInt(notches_ * (value - p.min) / (p.max - p.min));
}

}  // namespace spindrift
