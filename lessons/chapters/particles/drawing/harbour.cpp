#include "core/mechanics/particles.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

void drawCells(Canvas& canvas, const Cells& cells, float alpha) {
  const Box all{cells.box({0, 0}).low, cells.box(glm::ivec2(cells.across() - 1)).high};
  for (int k = 0; k <= cells.across(); ++k) {
    const Vec2 at = cells.box({k, k}).low;
    canvas.line({at.x, all.low.y}, {at.x, all.high.y}, 1, rgba(Ink::Text, alpha));
    canvas.line({all.low.x, at.y}, {all.high.x, at.y}, 1, rgba(Ink::Text, alpha));
  }
}

// Returns how many particles the picked one is tested against.
int drawTests(Canvas& lens, const Water& m, const Cells& cells, float reach) {
  const Vec2 p = m.particles.position[m.picked()];
  const Box visible = lens.visible();
  int tested = 0;
  for (int j = 0; j < m.particles.size(); ++j) {
    if (j == m.picked()) continue;
    const Vec2 other = m.particles.position[j];
    const glm::ivec2 apart = glm::abs(cells.at(other) - cells.at(p));
    const bool asked = m.search == Search::AllPairs || std::max(apart.x, apart.y) <= 1;
    const bool found = closeness(other - p, reach) > 0;
    tested += asked ? 1 : 0;
    if (!visible.contains(other)) continue;
    if (asked) lens.line(p, other, found ? 1.6F : 1, found ? rgba(Ink::Pressure) : rgba(Ink::Spring, 0.3F));
    lens.dot(other, found ? 3.4F : 2.4F, rgba(found ? Ink::Pressure : asked ? Ink::Spring : Ink::Faint));
  }
  drawCircle(lens, p, reach, rgba(Ink::Pressure));
  lens.bead(p, 4, rgba(Ink::Text));
  return tested;
}

}  // namespace

void drawHarbour(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Harbour);
  const float reach = m.fittedRule().reach;
  const Cells cells(reach);
  if (m.look.cells) drawCells(view.main(), cells, std::min(6 * reach, 0.25F));
  if (!m.look.inspector) return;
  const Vec2 p = m.particles.position[m.picked()];
  const Box searched = cells.box(cells.at(p)).grown(reach);
  view.main().ring(p, 4, rgba(Ink::Text));
  Canvas lens = view.emptyLens(Box::around(p, Vec2(2.4F * reach)));
  if (m.search == Search::Grid) {
    if (m.look.cells) view.main().frame(searched, 1.4F, rgba(Ink::Spring));
    lens.fill(searched, rgba(Ink::Spring, 0.08F));
    drawCells(lens, cells, 0.15F);
    lens.frame(searched, 1.4F, rgba(Ink::Spring));
  }
  drawCircle(lens, Vec2(0), bowlRadius, rgba(Ink::Muted));
  const int tested = drawTests(lens, m, cells, reach);
  const auto found = neighboursOf(m.particles.position, reach, m.picked()).size();
  view.captions({{say("this one tests %1").arg(tested, 8), Ink::Spring},
                 {say("and finds      %1").arg(found, 8), Ink::Pressure},
                 {say("all tests      %1").arg(m.neighbours.tests, 8), Ink::Spring},
                 {say("of a possible  %1").arg(nearestInt(observable::everyPair(m)), 8), Ink::Muted}});
}

}  // namespace spindrift::particles
