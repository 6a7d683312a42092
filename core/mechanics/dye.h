#pragma once

#include "core/fluid/dyed_flow.h"
#include "core/sim/mechanics.h"

namespace spindrift::dye {

namespace phase {
extern const Phase<DyedFlow> drag, paint, carry, correct, clamp, renormalise, pour, fade;
}  // namespace phase

namespace observable {
extern const Observable<DyedFlow> total, expected, inCell, peak, lowest, contrast, brushSpeed, plainPeak,
    plainContrast;
}  // namespace observable

namespace field {
extern const Field<DyedFlow> amount;
}  // namespace field

namespace action {
extern const Action<DyedFlow> blot, blotOnPress, paint, stroke;
}  // namespace action

}  // namespace spindrift::dye
