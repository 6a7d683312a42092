#include "core/math/noise.h"
#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

// The origin's path over the last five minutes, faintly, and the last half minute, brightly.
void drawWandering(const EasedLines& m, Scene& scene) {
  const Box box{{scene.size.x - 176, 14}, {scene.size.x - 14, 156}};
  Canvas flat(scene, scene.whole());
  flat.fill(box, rgba(0x090b10));
  flat.frame(box, 1, rgba(Ink::Faint));
  flat.label({box.at({0.5F, 1}) - Vec2(0, 12), say("the noise's origin")});
  Canvas map(scene, box,
             Mapping::containing(Box::around({0, 0}, {108, 82}), {box.low, box.high - Vec2(0, 18)}));
  const auto at = [&](int ago) { return m.noise.wanders ? wander(m.seconds() - ago) : Vec2(0); };
  for (int ago = 300; ago > 0; --ago) {
    const float fresh = std::max(1 - float(ago) / 30, 0.0F);
    map.line(at(ago), at(ago - 1), 1 + fresh, glm::mix(rgba(0x596174), rgba(Ink::Spring), fresh));
  }
  map.bead(at(0), 3.5F, rgba(Ink::Spring));
}

}  // namespace

void drawPrewarmed(const EasedLines& m, Scene& scene) {
  Canvas field = drawStreaks(m, scene);
  drawPickRing(field, m.pickedLine().anchor);
  drawWandering(m, scene);
}

}  // namespace spindrift::drift
