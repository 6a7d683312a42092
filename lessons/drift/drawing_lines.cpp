#include "lessons/drift/drawing.h"

namespace spindrift::drift {
namespace {

// Hue follows direction, so that neighbours who agree look alike.
Rgba colourFor(Vec2 vector) {
  const Vec2 heading = unit(vector);
  return {toRgb({228 + 42 * heading.y - 14 * heading.x, 92, 72}), 0.85F};
}

}  // namespace

// clang-format off
//> draw-lines
// The anchors never move. Only the tips do.
void drawAimedLines(Canvas& canvas, const Drift& model) {
  const float cell = canvas.mapping().scale.x;  // in pixels
  const float width = std::clamp(cell / 8, 0.7F, 2.6F);
  const Box nearby = canvas.visible().grown(model.look.length);
  for (int j = 1; j <= model.rows; ++j)
    for (int i = 1; i <= model.columns; ++i) {
      const Vec2 anchor(i, j);
      if (!nearby.contains(anchor)) continue;
      const Vec2 vector = model.fluid.velocity.at(i, j);
      const Vec2 tip = anchor + model.look.length * vector;
      canvas.line(anchor, tip, width, colourFor(vector));
      if (cell > 7) canvas.dot(anchor, width, rgba(Ink::Text));
    }
}
//<
// clang-format on

}  // namespace spindrift::drift
