#include "core/particles/measures.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

void drawNeighbourhood(Canvas& canvas, const Water& m, const std::vector<int>& neighbours, float weight) {
  const Vec2 p = m.particles.position[m.picked()];
  drawCircle(canvas, p, m.rule.reach, rgba(Ink::Text, 0.8F));
  for (const int j : neighbours) {
    const Vec2 other = m.particles.position[j];
    const float q = closeness(other - p, m.rule.reach);
    canvas.line(p, other, 0.6F + 5 * weight * q, rgba(Ink::Pressure));
    canvas.dot(other, 2 + 2.5F * weight, rgba(Ink::Pressure));
  }
  canvas.bead(p, 2.5F + 3 * weight, rgba(Ink::Text));
}

// As many values of q as fit without touching.
void labelCloseness(Canvas& lens, const Water& m, const std::vector<int>& neighbours) {
  const Vec2 p = m.particles.position[m.picked()];
  const Vec2 room = Vec2(34, 15) / lens.mapping().scale;
  const Box inside{lens.visible().low + room / 2.0F, lens.visible().high - room / 2.0F};
  std::vector<Box> taken;
  for (const int j : neighbours) {
    const Vec2 offset = m.particles.position[j] - p;
    const float q = closeness(offset, m.rule.reach);
    const Vec2 place = lens.nudged(p + offset, Vec2(21, 14) * unit(offset));
    const auto covers = [&](const Box& box) { return box.contains(place); };
    if (q < 0.1F || !inside.contains(place) || std::ranges::any_of(taken, covers)) continue;
    taken.push_back(Box::around(place, room));
    lens.label({place, decimals(q, 2), Ink::Text, Align::Centre, Face::Numbers, true});
  }
}

}  // namespace

void drawCrowding(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Water);
  if (!m.look.inspector) return;
  const auto neighbours = neighboursOf(m.particles.position, m.rule.reach, m.picked());
  drawNeighbourhood(view.main(), m, neighbours, 0.3F);
  Canvas lens = view.lens(m.particles.position[m.picked()], 1.25F * m.rule.reach);
  drawNeighbourhood(lens, m, neighbours, 1);
  labelCloseness(lens, m, neighbours);
  const Crowding crowding = pickedCrowding(m);
  view.captions({{say("neighbours    %1").arg(neighbours.size(), 7)},
                 {say("density Σq²   %1").arg(decimals(crowding.density, 2), 7), Ink::Pressure},
                 {say("pressure      %1").arg(decimals(crowding.pressure, 4), 7), Ink::Pressure},
                 {say("near Σq³      %1").arg(decimals(crowding.nearDensity, 2), 7), Ink::Divergence},
                 {say("near pressure %1").arg(decimals(crowding.nearPressure, 4), 7), Ink::Divergence}});
}

}  // namespace spindrift::particles
