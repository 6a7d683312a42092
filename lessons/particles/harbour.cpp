#include "core/particles/measures.h"
#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

double everyPair(const Water& m) {
  return m.particles.size() * (m.particles.size() - 1.0);
}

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

void draw(const Water& m, Scene& scene) {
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
                 {say("of a possible  %1").arg(nearestInt(everyPair(m)), 8), Ink::Muted}});
}

}  // namespace

WaterRecipe harbour() {
  WaterRecipe r = smoke();
  r.become("particles/harbour", "The whole loop, and a grid that lets it grow.");
  r.hint = "Hover to stir  ·  Shift-click to inspect a particle";
  r.blank.fitted = true;
  r.edit("count").max = 4000;
  r.edit("count").help = "Beyond 100 the particles shrink to fit, and take shorter steps.";
  r.edit("pick").max = 3999;
  r.parameter({.id = "search",
               .label = "Neighbour search",
               .help = "Each particle tests those in the nine cells around it, or every other particle.",
               .choices = {{"grid", "Grid"}, {"all", "All pairs"}}},
              &Water::search);
  r.parameter({.id = "cells",
               .label = "Show the grid",
               .help = "Draws the search grid over the bowl.",
               .scope = Scope::View},
              &Water::look, &Look::cells);
  r.featured = {"count", "search", "swell", "cells", "inspector"};
  const auto sea = [](const char* id, Phrase label, const char* count, const char* swell, const char* nudge) {
    return Preset{id,
                  label,
                  {{"count", count},
                   {"swell", swell},
                   {"nudge", nudge},
                   {"radius", "0.025"},
                   {"rest", "1"},
                   {"rebound", "normal"},
                   {"search", "grid"}}};
  };
  r.presets = {sea("calm", "Calm", "100", "0", "0"),
               sea("swell", "Swell", "100", "0.1", "0.3"),
               sea("storm", "Storm", "200", "0.4", "1"),
               sea("fine", "Fine", "1000", "0.1", "0.3"),
               {"classic",
                "Classic",
                {{"count", "100"},
                 {"nudge", "1"},
                 {"radius", "0.04"},
                 {"rest", "0"},
                 {"rebound", "both"},
                 {"search", "all"}}}};
  useSearch(r, {coreCode("neighbours", "grid"), coreCode("neighbours", "all-pairs")});
  r.drawingCode = {{"fit", {coreCode("water", "fit")}}};
  r.newCode = "search";
  r.observable({"pair_tests", "tests in one search", Ink::Spring},
               [](const Water& m) { return m.neighbours.tests; });
  r.observable({"every_pair", "all pairs", Ink::Muted}, everyPair);
  r.observable({"neighbours", "neighbours each", Ink::Pressure}, meanNeighbours);
  r.observable({"tests_each", "tests each", Ink::Spring},
               [](const Water& m) { return double(m.neighbours.tests) / m.particles.size(); });
  r.plots.push_back({"Pair tests", {"pair_tests", "every_pair"}});
  r.draw = draw;
  r.without = {"all pairs searched", {{"search", "all"}}};
  return r;
}

}  // namespace spindrift::particles
