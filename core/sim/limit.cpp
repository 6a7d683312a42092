#include <span>

#include "core/math/vectorised.h"
#include "core/sim/limit.h"

namespace spindrift {

VECTORISED bool withinLimit(std::span<const float> values) {
  int within = 0;
  for (const float value : values) within += std::abs(value) <= float(blowUpLimit) ? 1 : 0;
  return within == sizeOf(values);
}

}  // namespace spindrift
