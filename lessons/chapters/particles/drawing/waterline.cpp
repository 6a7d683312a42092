#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

// Later rounds are thinner than a pixel.
constexpr int roundsShown = 7;

Rgba colourOf(bool wet) {
  return rgba(wet ? Ink::Speed : Ink::Spring);
}

void drawColumn(Canvas& canvas, const Water& m) {
  const Bracket column = wholeColumn(0);
  canvas.line({0, column.wet}, {0, column.dry}, 1, rgba(Ink::Text, 0.35F));
  for (int step = 0; m.scans && step <= scanSteps; ++step) {
    const Vec2 sample = scanPoint(column, step);
    const bool wet = m.field().wet(sample);
    canvas.dot(sample, wet ? 3 : 2.4F, colourOf(wet), wet ? Shape::Solid : Shape::Ring);
  }
  for (const Vec2 point : waterlineAcross(m)) canvas.bead(point, 2.8F, rgba(Ink::Height));
  const Bracket first = m.firstBracket(0);
  canvas.frame({{-0.022F, first.wet}, {0.022F, first.dry}}, 1.4F, rgba(Ink::Text));
  const float level = m.soundings.centre.middle();
  canvas.line({-0.12F, level}, {0.12F, level}, 1.4F, rgba(Ink::Text, 0.7F), Shape::Dashed);
}

// One bar for each round, from its wet end to its dry end, over what is really in the column.
void drawRounds(BowlView& view, const Water& m) {
  // Inside a frame it shows the rounds so far, and closes in on the latest.
  const int done = m.roundsDone.value_or(std::min(m.rounds, roundsShown));
  const int first = m.roundsDone ? std::max(done - 4, 0) : 0;
  Bracket bracket = m.firstBracket(0);
  for (int round = 0; round < first; ++round) bisect(bracket, m.field());
  const float width = std::max(bracket.dry - bracket.wet, 1e-6F);
  const Box world{{float(first) - 0.6F, bracket.wet - 0.16F * width},
                  {float(first + roundsShown) + 0.6F, bracket.wet + 1.2F * width}};
  Canvas chart = view.emptyLens(world);
  constexpr int slices = 200;
  ImageLayer column{world, 1, slices};
  for (int k = 0; k < slices; ++k) {
    const bool wet = m.field().wet({0, world.at(Vec2((float(k) + 0.5F) / slices)).y});
    column.cells.push_back(rgba(0x1c5fa8, wet ? 0.6F : 0));
  }
  chart.image(std::move(column));
  chart.label({world.at({0.5F, 0.935F}), say("round by round"), Ink::Muted});
  for (int round = first; round <= done; ++round) {
    const auto x = float(round);
    chart.line({x, bracket.wet}, {x, bracket.dry}, 3, rgba(Ink::Text, 0.8F));
    for (const auto& [y, wet] : {std::pair{bracket.wet, true}, std::pair{bracket.dry, false}})
      chart.line({x - 0.25F, y}, {x + 0.25F, y}, 2.4F, colourOf(wet));
    if (round < m.rounds)
      chart.line({x, bracket.middle()}, {x + 1, bracket.middle()}, 1, rgba(Ink::Muted), Shape::Dashed);
    chart.label({chart.nudged({x, world.low.y}, {0, 8}), QString::number(round), Ink::Muted, Align::Centre,
                 Face::Numbers});
    bisect(bracket, m.field());
  }
}

}  // namespace

std::vector<Vec2> waterlineAcross(const Water& m) {
  std::vector<Vec2> points;
  for (int k = -12; k <= 12; ++k)
    if (const Bracket bracket = m.lastBracket(0.03F * float(k)); bracket.holdsSurface())
      points.emplace_back(bracket.x, bracket.middle());
  return points;
}

void drawBisection(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Water);
  drawColumn(view.main(), m);
  if (!m.look.inspector) return;
  drawRounds(view, m);
  const Bracket& found = m.soundings.centre;
  view.captions({{found.holdsSurface() ? say("rounds    %1").arg(m.roundsDone.value_or(m.rounds), 11)
                                       : say("no surface in the column")},
                 {say("dry end   %1").arg(decimals(found.dry, 8), 11), Ink::Spring},
                 {say("wet end   %1").arg(decimals(found.wet, 8), 11), Ink::Speed},
                 {say("interval  %1").arg(decimals(found.dry - found.wet, 8), 11)},
                 {say("waterline %1").arg(decimals(found.middle(), 8), 11), Ink::Height}});
}

}  // namespace spindrift::particles
