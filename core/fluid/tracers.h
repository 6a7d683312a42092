#pragma once

#include <cstdint>
#include <vector>

#include "core/fluid/fluid.h"
#include "core/math/trail.h"

namespace spindrift {

// A speck that rides the field and changes nothing.
struct Tracer {
  static constexpr int lifetime = 300;
  Vec2 position{};
  int age = 0;
  bool dropped = false;  // by the learner, so it is never replaced
  Trail<Vec2, 72> trail;
};

struct Tracers {
  int wanted = 0;
  std::vector<Tracer> all;
};

// Keeps `wanted` of them scattered over the field.
void renewTracers(Tracers& tracers, const Box& field,
                  std::uint64_t seed, int frame);
void dropTracer(Tracers& tracers, Vec2 position);
void carryTracers(Tracers& tracers, const Velocity& field, float dt);

}  // namespace spindrift
