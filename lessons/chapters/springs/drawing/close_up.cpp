#include <algorithm>

#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

void drawCard(Canvas& flat, const Box& card) {
  flat.fill(card, rgba(0x131926), rgba(0x0e121b));
  flat.frame(card, 1, rgba(Ink::Faint, 0.5F));
}

QString nameOf(int offset, Naming naming) {
  if (naming == Naming::Sides) return offset < 0 ? "l" : "r";
  return std::abs(offset) == 1 ? "c" : QString("c/%1").arg(std::abs(offset));
}

// Each arrow is a difference in height that the rule reads, and is as thick as its pull is strong.
void drawStencil(Canvas& flat, const Springs& m, const Box& area, float range, Naming naming) {
  const int reach = m.rule.reach;
  std::vector<double> heights;
  for (int j = -reach; j <= reach; ++j) heights.push_back(heightAt(m.chain, m.picked() + j, m.rule.ends));
  const auto [lowest, highest] = std::ranges::minmax(heights);
  // Fills the card, unless that would make mountains of a chain that looks flat.
  const double scale = (area.size().y - 20) / std::hypot(highest - lowest, 0.08 * range);
  const float pitch = area.size().x / float(2 * reach);
  Path beads;
  for (const double height : heights)
    beads.emplace_back(area.low.x + pitch * float(beads.size()),
                       area.centre().y + 10 + float(scale * (height - (lowest + highest) / 2)));
  const Vec2 own = beads[reach];
  const float radius = std::min(0.2F * pitch, 8.0F);
  flat.line({area.low.x, own.y}, {area.high.x, own.y}, 1, rgba(Ink::Muted, 0.6F), Shape::Dashed);
  flat.path(beads, 1.6F, rgba(Ink::Pull, 0.45F));
  for (int j = -reach; j <= reach; ++j) {
    const Vec2 bead = beads[reach + j];
    const float rise = bead.y - own.y;
    if (std::abs(rise) > radius + 3)
      flat.arrow({bead.x, own.y}, bead - Vec2(0, std::copysign(radius + 1, rise)),
                 1 + 2.6F / float(std::abs(j)), rgba(Ink::Pull));
    flat.bead(bead, radius, rgba(Ink::Height));
    flat.label({{bead.x, area.low.y},
                j == 0 ? "h" : nameOf(j, naming),
                j == 0 ? Ink::Height : Ink::Pull,
                Align::Centre,
                Face::Numbers});
  }
  flat.ring(own, radius + 4, rgba(Ink::Text));
}

void drawForces(Canvas& flat, const Springs& m, const Box& area, float range) {
  std::vector<Force> forces = forcesOn(m, m.picked());
  double sum = 0;
  for (const Force& force : forces) sum += force.value;
  if (forces.size() > 1) forces.push_back({sum, Ink::Text, say("sum")});
  double largest = 0;
  for (const Force& force : forces) largest = std::max(largest, std::abs(force.value));
  // One scale for all, so that their lengths compare.
  const double scale = (area.size().y - 10) / 2 / std::hypot(largest, 0.0015 * range);
  const float level = area.centre().y + 5;
  flat.line({area.low.x, level}, {area.high.x, level}, 1, rgba(Ink::Muted, 0.6F), Shape::Dashed);
  for (int k = 0; k < sizeOf(forces); ++k) {
    const Force& force = forces[k];
    const float x = area.at({(float(k) + 0.5F) / float(forces.size()), 0}).x;
    flat.arrow({x, level}, {x, level + float(scale * force.value)}, 4, rgba(force.ink));
    flat.label({{x, area.low.y}, force.name, force.ink});
  }
}

}  // namespace

void drawCloseUp(const Springs& model, Scene& scene, const Box& area, float range, Naming naming) {
  Canvas flat(scene, scene.whole());
  const Box forces{{area.high.x - 224, area.low.y}, area.high};
  const Box stencil{area.low, forces.at({0, 1}) - Vec2(8, 0)};
  drawCard(flat, stencil);
  drawCard(flat, forces);
  // In a narrow view the points need all of the card.
  const bool titled = stencil.size().x > 320;
  if (titled) {
    flat.label({stencil.at({0, 1}) + Vec2(10, -14), say("close-up"), Ink::Text, Align::Left});
    flat.label(
        {stencil.at({0, 1}) + Vec2(10, -31), say("point %1").arg(model.picked()), Ink::Muted, Align::Left});
  }
  drawStencil(flat, model,
              {stencil.low + Vec2(titled ? 112 : 22, 12), stencil.high - Vec2(titled ? 36 : 22, 13)}, range,
              naming);
  drawForces(flat, model, {forces.low + Vec2(6, 12), forces.high - Vec2(6, 5)}, range);
}

}  // namespace spindrift::springs
