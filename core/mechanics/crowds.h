#pragma once

#include "core/particles/crowd.h"
#include "core/sim/mechanics.h"

// The mechanics that are alike in every model with `particles`.
namespace spindrift::particles {

// `Loaded` brings the rest of the model up to date.
template <class Model, auto values, class Loaded>
constexpr Field<Model> crowdField(const char* id, Loaded loaded) {
  return {id, [](Model& m) { return numbersIn(m.particles.*values); }, loaded};
}

template <class Model>
constexpr Action<Model> onShove(SourcePlace where = SourcePlace::current()) {
  return {"shove", "VX VY",
          [](Model& m, const Arguments& with) {
            for (Vec2& v : m.particles.velocity) v += Vec2(with[0], with[1]);
          },
          Role::None, where};
}

}  // namespace spindrift::particles
