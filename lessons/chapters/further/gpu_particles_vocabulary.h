#pragma once

#include "core/mechanics/swarm.h"
#include "core/particles/crowd.h"
#include "lessons/chapters/further/drawing.h"
#include "lessons/chapters/further/gpu_fluid_vocabulary.h"
#include "lessons/chapters/particles/vocabulary.h"

namespace spindrift::swarm {

namespace slider {
namespace earlier = particles::slider;

inline constexpr Slider count("count", "Particles",
                              "As their number grows the particles shrink to fit, and take shorter steps.",
                              at<&Swarm::count>, {.min = 100, .max = 65536, .logFrom = 100});
inline constexpr Slider steps("steps", "Steps a frame", "More of them bring fine water back up to speed.",
                              at<&Swarm::steps>, {.min = 1, .max = 12});
inline constexpr Slider counted(
    "counted", "Pressures",
    "A particle adds its neighbour's pressure to its own, or by mistake doubles its own.",
    at<&Swarm::counted>, {.choices = {{"both", "Both"}, {"own", "Its own"}}});
inline constexpr Slider sort(
    "sort", "Sort",
    "Both put the particles in the same order. Merging takes fewer passes, and does more in each.",
    at<&Swarm::sort>, {.choices = {{"merge", "Merge"}, {"bitonic", "Bitonic"}}});
inline constexpr auto device = tank::slider::device.on(at<&Swarm::waters, &Twinned<Particles>::device>);
inline constexpr auto twin = tank::slider::twin.on(at<&Swarm::waters, &Twinned<Particles>::mode>);
inline constexpr auto inspector = tank::slider::inspector.on(at<&Swarm::inspector>);
inline constexpr auto gravity = earlier::gravity.on(at<&Swarm::rule, &Rule::gravity>);
inline constexpr auto stiffness = earlier::stiffness.on(at<&Swarm::rule, &Rule::stiffness>);
// With no pressure at all they would fall into a few cells, and each would test thousands.
inline constexpr Slider nearStiffness(earlier::nearStiffness.id, earlier::nearStiffness.label,
                                      earlier::nearStiffness.help, at<&Swarm::rule, &Rule::nearStiffness>,
                                      {.min = 0.001, .max = 0.1, .logFrom = 0.001, .ink = Ink::Divergence});
inline constexpr auto rest = earlier::rest.on(at<&Swarm::rule, &Rule::rest>);
inline constexpr auto viscosity = earlier::viscosity.on(at<&Swarm::rule, &Rule::viscosity>);
inline constexpr auto swell = earlier::swell.on(at<&Swarm::swell>);
inline constexpr auto pick = earlier::pick.on(at<&Swarm::pick>).upTo(count.range.max - 1);
}  // namespace slider

inline Words words() {
  const Diagram gathered{
      Diagram::Kind::Star,
      "Pushes, gathered",
      {{"away", "away"}, {"q", "q", Ink::Pressure}, {"offset", "offset"}, {"push", "push", Ink::Spring}},
      {{"density", "density", Ink::Pressure}, {"shift", "shift", Ink::Spring}}};
  using namespace observable;
  return {{{{&phase::gpuStep},
            {steppingShader("swarm_gather.frag"), steppingShader("swarm_texels.glsl", "texels"),
             kernel("swarm/passes", "passes"), steppingShader("swarm_move.frag"),
             steppingShader("swarm_density.frag")}},
           {{&phase::cpuStep},
            {kernel("swarm/gather", "gather"), kernel("swarm/gather", "relax"),
             kernel("particles/pressure", "density"), kernel("particles/motion", "forces"),
             kernel("particles/motion", "move"), kernel("particles/motion", "bowl")},
            {gathered},
            [](const Simulation&, Stop stop) {
              return say("step %1 of %2").arg(stop.round / roundsInStep + 1).arg(stop.rounds / roundsInStep) +
                     ", " + std::array{"move", "relax", "bowl"}.at(stop.round % roundsInStep);
            }}},
          {{&height, "height", Ink::Height},
           {&energy, "each, on average"},
           {&kinetic, "kinetic", Ink::Speed},
           {&difference, "largest |GPU − CPU|", Ink::Spring},
           {&observable::sortPasses, "passes in a bitonic sort", Ink::Muted},
           {&chosenPasses, "passes in the chosen sort", Ink::Pressure}}};
}

inline Vocabulary<Swarm> vocabulary() {
  return {
      words(),
      {.pickCount = [](const Swarm& m) { return m.count; },
       .pickPlace = [](const Swarm& m) { return m.water().position[m.picked()]; },
       .pickAt = [](const Swarm& m, Vec2 place) { return nearestTo(place, m.water()); },
       .pickName = [](const Swarm& m) { return say("particle %1").arg(m.picked()); },
       .whyBlownUp =
           [](const Swarm&) {
             return say(
                 "The pushes overshoot by more at every step, and a particle's speed has passed a million.");
           }}};
}

}  // namespace spindrift::swarm
