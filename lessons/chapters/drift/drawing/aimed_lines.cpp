#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

// It brightens towards its tip, which tells the two ends apart.
Streak comet(const Canvas& canvas, Vec2 anchor, Vec2 tip) {
  const float cell = canvas.mapping().scale.x;
  const Rgb colour = glm::mix(headingColour(tip - anchor), Rgb(1), 0.2F);
  return {anchor, tip - anchor, std::clamp(cell / 4.4F, 0.9F, 5.0F) / cell, colour, 1, 1};
}

void drawAnchor(Canvas& canvas, Vec2 anchor) {
  const float cell = canvas.mapping().scale.x;
  if (cell > 7) canvas.dot(anchor, std::min(cell / 12, 3.0F), rgba(Ink::Pull, cell > 16 ? 0.9F : 0.55F));
}

}  // namespace

Rgb headingColour(Vec2 vector) {
  const Vec2 heading = unit(vector);
  const Rgb across(rgba(heading.x >= 0 ? 0x3d8bff : 0xffb347));
  const Rgb along(rgba(heading.y >= 0 ? 0xe64ce0 : 0x22e0c4));
  return glm::mix(across, along, heading.y * heading.y);
}

void drawHeadingGlow(Canvas& canvas, const Velocity& field, float reference) {
  ImageLayer image{field.x.inside(), field.columns(), field.rows(), {}, true};
  for (int j = 1; j <= field.rows(); ++j)
    for (int i = 1; i <= field.columns(); ++i) {
      // With the cells either side, or the force's checkerboard would show as a mesh.
      const Vec2 beside = field.at(std::max(i - 1, 1), j) + field.at(std::min(i + 1, field.columns()), j);
      const Vec2 v = field.at(i, j) / 2.0F + beside / 4.0F;
      const Rgb colour = headingColour(v);
      image.cells.emplace_back(colour * colour, 0.26F * std::min(glm::length(v) / reference, 1.0F));
    }
  canvas.image(std::move(image));
}

void drawHeadingKey(Scene& scene, const Box& aside) {
  constexpr int spokes = 12;
  const Vec2 centre = captionPlace(aside, 3) + Vec2(14, -9);
  Canvas flat(scene, scene.whole());
  for (int k = 0; k < spokes; ++k) {
    const Vec2 heading = direction(2 * pi * float(k) / spokes);
    flat.line(centre + 6.0F * heading, centre + 13.0F * heading, 2.4F, {headingColour(heading), 1});
  }
  flat.label({centre + Vec2(22, 0), say("colour shows direction"), Ink::Muted, Align::Left});
}

// clang-format off
//> draw-lines
// The anchors never move. Only the tips do.
void drawAimedLines(Canvas& canvas, const VectorField& model) {
  const Box nearby = canvas.visible().grown(model.look.length);
  StreakLayer lines{.blend = Blend::Normal};
  for (int j = 1; j <= model.rows; ++j)
    for (int i = 1; i <= model.columns; ++i) {
      const Vec2 anchor(i, j);
      if (!nearby.contains(anchor)) continue;
      const Vec2 vector = model.fluid.velocity.at(i, j);
      const Vec2 tip = anchor + model.look.length * vector;
      drawAnchor(canvas, anchor);
      lines.streaks.push_back(comet(canvas, anchor, tip));
    }
  canvas.streaks(std::move(lines));
}
//<
// clang-format on

}  // namespace spindrift::drift
