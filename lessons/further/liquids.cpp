#include "lessons/further/liquids.h"

#include "lessons/particles/recipes.h"

namespace spindrift::further {

const Listing& harbourPhase(std::string_view id) {
  static const std::vector<Listing> phases = particles::harbour().publish().phases;
  return phases[indexOf(phases, id).value()];
}

}  // namespace spindrift::further
