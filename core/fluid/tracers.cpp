#include "core/fluid/tracers.h"

#include "core/math/random.h"

namespace spindrift {
namespace {

constexpr int mostDropped = 12;

int countDropped(const Tracers& tracers) {
  return int(std::ranges::count_if(tracers.all, &Tracer::dropped));
}

}  // namespace

void renewTracers(Tracers& tracers, const Box& field,
                  std::uint64_t seed, int frame) {
  std::erase_if(tracers.all, [](const Tracer& tracer) {
    return !tracer.dropped && tracer.age >= Tracer::lifetime;
  });
  const int scattered = sizeOf(tracers.all) - countDropped(tracers);
  for (int k = scattered; k < tracers.wanted; ++k) {
    Tracer tracer;
    tracer.position = field.at(
        {chance(seed, frame, 3 * k), chance(seed, frame, 3 * k + 1)});
    // Staggered, so that they do not all vanish together.
    tracer.age =
        int(chance(seed, frame, 3 * k + 2) * Tracer::lifetime / 2);
    tracers.all.push_back(tracer);
  }
}

void dropTracer(Tracers& tracers, Vec2 position) {
  if (countDropped(tracers) >= mostDropped)
    tracers.all.erase(
        std::ranges::find_if(tracers.all, &Tracer::dropped));
  tracers.all.push_back({position, 0, true, {}});
}

//> tracers
// A tracer takes a small step along the vector under it.
void carryTracers(Tracers& tracers, const Velocity& field, float dt) {
  const Box box = field.x.inside();
  for (Tracer& tracer : tracers.all) {
    const Vec2 step = dt * field.sample(tracer.position);
    tracer.position =
        glm::clamp(tracer.position + step, box.low, box.high);
    tracer.trail.push(tracer.position);
    ++tracer.age;
  }
}
//<

}  // namespace spindrift
