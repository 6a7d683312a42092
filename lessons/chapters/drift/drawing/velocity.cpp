#include "core/math/noise.h"
#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

// Longer and bolder than in later lessons: with every other cell at rest there is room.
void drawHeadingArrows(Canvas& field, const Flow& m) {
  const float cell = field.mapping().scale.x;
  const int stride = static_cast<int>(std::ceil(6 / cell)) | 1;  // odd, to meet both kinds of cell
  const float longest = float(stride) * (m.solver.forced == Forced::Checkerboard ? 1.75F : 1.25F);
  const float width = std::clamp(cell * longest / 10, 0.9F, 2.6F);
  for (int j = 1; j <= m.rows; j += stride)
    for (int i = 1; i <= m.columns; i += stride) {
      const Vec2 at(i, j);
      const Vec2 v = m.fluid.velocity.at(i, j);
      const float share = std::pow(std::tanh(1.5F * glm::length(v) / m.look.reference), 0.8F);
      const Vec2 half = longest / 2 * share * unit(v);
      if (share * longest * cell < 2.5F)
        field.dot(at, 0.8F, rgba(Ink::Muted, 0.7F));
      else
        field.arrow(at - half, at + half, width * (0.5F + 0.5F * share),
                    {glm::mix(headingColour(v), Rgb(1), 0.2F), 0.5F + 0.5F * share});
    }
}

// A cell as the program holds it: its index, and the push that its velocity is trailing after.
void drawStoredCell(Canvas& lens, const Flow& m, glm::ivec2 cell) {
  const Vec2 at(cell);
  const Vec2 v = m.fluid.velocity.at(cell.x, cell.y);
  lens.fill(cellBox(cell).grown(-0.02F),
            {headingColour(v), 0.2F * std::min(glm::length(v) / m.look.reference, 1.0F)});
  if (m.solver.force > 0 && (m.solver.forced == Forced::EveryCell || (cell.x + cell.y) % 2 == 0)) {
    const NoiseFrame frame = m.noiseFrame();
    const Vec2 push = direction(pi * spindrift::noise(frame.input(cell.x, cell.y), frame.tau));
    lens.arrow(at, at + 0.4F * std::tanh(m.solver.force / 6) * push, 2, rgba(Ink::Spring));
  }
  lens.arrow(at, at + 0.5F * std::tanh(1.5F * glm::length(v) / m.look.reference) * unit(v), 2.6F,
             rgba(Ink::Speed));
  lens.dot(at, 2.4F, rgba(Ink::Text));
  if (lens.mapping().scale.x < 50) return;
  lens.label({at + Vec2(-0.43F, -0.36F), QString::number(m.fluid.velocity.x.index(cell.x, cell.y)),
              cell == m.pickedCell() ? Ink::Text : Ink::Muted, Align::Left, Face::Numbers});
}

}  // namespace

void drawVelocity(const Flow& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  const Grid& grid = m.fluid.velocity.x;
  Canvas field = gridCanvas(m, scene, panels.field);
  field.takePointer();
  if (m.look.shown == Shown::Nothing) drawHeadingGlow(field, m.fluid.velocity, m.look.reference / 2);
  drawShownField(field, m);
  drawWalls(field, m);
  drawHeadingArrows(field, m);

  const glm::ivec2 cell = m.pickedCell();
  Canvas lens = lensCanvas(scene, field, panels.aside, Vec2(cell), 3);
  for (int j = std::max(cell.y - 1, 1); j <= std::min(cell.y + 1, m.rows); ++j)
    for (int i = std::max(cell.x - 1, 1); i <= std::min(cell.x + 1, m.columns); ++i)
      drawStoredCell(lens, m, {i, j});
  lens.frame(cellBox(cell), 1.6F, rgba(Ink::Text));
  drawCaptions(scene, panels.aside,
               {{say("index %1 + %2·%3 = %4")
                     .arg(cell.x)
                     .arg(grid.width())
                     .arg(cell.y)
                     .arg(grid.index(cell.x, cell.y)),
                 Ink::Text},
                {say("v %1 cells/s").arg(vectorText(m.pickedVector())), Ink::Speed},
                {say("F, the noise's push"), Ink::Spring}});
  drawHeadingKey(scene, panels.aside);
}

}  // namespace spindrift::drift
