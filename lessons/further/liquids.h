#pragma once

#include "core/metal/mercury.h"
#include "core/particles/fountain.h"
#include "lessons/recipe.h"

// The two lessons that take the particle water further. Each has a model of its own, which runs the
// harbour's kernels beside new ones.
namespace spindrift::further {

Recipe<particles::Fountain> fountain();
Recipe<metal::Mercury> cohesion();

// A phase of particles/harbour, as the code pane shows it there.
const Listing& harbourPhase(std::string_view id);

// The fields `position` and `velocity`, and the pointer's actions. `loaded` brings the rest up to date.
template <class Model>
void addParticleAccess(Recipe<Model>& recipe, void (*loaded)(Model&)) {
  using particles::Particles;
  const auto rows = [loaded](std::vector<Vec2> Particles::* values) -> FieldAccess<Model> {
    return {[=](const Model& m) {
              Table table{m.particles.size(), 2, {}};
              for (const Vec2 v : m.particles.*values) table.values.insert(table.values.end(), {v.x, v.y});
              return table;
            },
            [=](Model& m, const Table& table) {
              for (int i = 0; i < m.particles.size(); ++i)
                (m.particles.*values)[i] = Vec2(table.values[2 * i], table.values[2 * i + 1]);
              loaded(m);
            }};
  };
  recipe.field({"position"}, rows(&Particles::position));
  recipe.field({"velocity"}, rows(&Particles::velocity));
  recipe.pointerUse = PointerUse::Hovers;
  recipe.action({"pointer", {"X", "Y", "DOWN"}},
                [](Model& m, const Arguments& with) { m.pointer = Pointer::from(with); });
  recipe.action({"leave", {}}, [](Model& m, const Arguments&) { m.pointer = {}; });
  recipe.action({"shove", {"VX", "VY"}}, [](Model& m, const Arguments& with) {
    for (Vec2& v : m.particles.velocity) v += Vec2(with[0], with[1]);
  });
}

void drawFountain(const particles::Fountain& fountain, Scene& scene);
void drawMercury(const metal::Mercury& mercury, Scene& scene);

}  // namespace spindrift::further
