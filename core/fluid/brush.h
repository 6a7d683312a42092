#pragma once

#include <cstdint>
#include <optional>

#include "core/fluid/dye.h"

namespace spindrift {

// The brush's way during one frame. A dab begins where it ends.
struct Stroke {
  Vec2 from{};
  Vec2 to{};
  float radius = 1;
};

// `grip` and `ink` are shares, from 0 to 1.
void dragFluid(Fluid& fluid, const Stroke& stroke, Vec2 brushVelocity,
               float grip, auto trace);
void paintDye(Dye& dye, const Stroke& stroke, float ink, auto trace);

// Taps stand evenly round an ellipse.
Vec2 tapPlace(int tap, int taps, const Box& field);

// A hand that makes a curved stroke every so often, then lifts.
std::optional<Stroke> handStroke(const Box& field, float radius,
                                 std::uint64_t seed, int frame);

}  // namespace spindrift
