#include <algorithm>
#include <array>

#include "core/springs/energy.h"
#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

// The share of the full range that the view shows. It closes in more slowly than friction shrinks the wave,
// which is therefore still seen to fade. Energy falls smoothly, where the highest point would make it pump.
float shareShown(const Springs& m) {
  constexpr double ofOneKick = 85;
  if (m.own != OwnRule::None || m.rule.friction == 0) return 1;
  const double share = std::max(energy(m.chain, m.rule, m.gains()), 0.0) / ofOneKick;
  return float(std::clamp(std::pow(share, 0.35), 1.0 / 16, 1.0));
}

// A wash between the chain and the line, which gives the wave a body however small its beads are.
void drawSwell(Canvas& canvas, std::span<const Vec2> points, float range) {
  const auto corner = [&](Vec2 place) {
    return Corner{place, rgba(Ink::Height, 0.06F + 0.6F * std::abs(place.y) / range)};
  };
  for (int i = 1; i < sizeOf(points); ++i) {
    const Vec2 left = points[i - 1];
    const Vec2 right = points[i];
    const bool crosses = left.y * right.y < 0;
    const Vec2 crossing = crosses ? glm::mix(left, right, left.y / (left.y - right.y)) : Vec2();
    const Corner leftFoot = corner({left.x, 0});
    canvas.triangles(std::array{leftFoot, corner(left), corner(crosses ? crossing : right),
                                crosses ? corner(crossing) : leftFoot, corner(right), corner({right.x, 0})});
  }
}

// Each point's own spring, as in the lessons before: the stiffer, the brighter.
void drawCoils(Canvas& canvas, const Springs& m, std::span<const Vec2> points, float radius) {
  constexpr int bends = 20;
  const Vec2 floor = canvas.nudged({0, canvas.visible().low.y}, {0, 9});
  const float stiffness = std::min(0.5F + 2 * std::sqrt(float(m.rule.elasticity)), 1.0F);
  for (const Vec2 point : points) {
    const Vec2 foot(point.x, floor.y);
    Vec2 previous = foot;
    for (int bend = 1; bend <= bends; ++bend) {
      const bool front = bend % 2 == 0;
      const float along = float(bend) / bends;
      const float aside = bend == bends ? 0 : (front ? 0.7F : -0.7F) * radius;
      const Vec2 next = canvas.nudged(glm::mix(foot, point, along), {aside, 0});
      const float light = stiffness * (front ? 1 : 0.5F) * (0.4F + 0.6F * along);
      canvas.line(previous, next, 1.2F, rgba(Ink::Spring, light));
      previous = next;
    }
  }
  canvas.line(canvas.nudged(floor, {-12, 0}), canvas.nudged({chainWidth, floor.y}, {12, 0}), 3,
              rgba(Ink::Faint));
}

// What the end points see beyond the ends: walls, mirror images or the far end.
void drawBeyond(Canvas& canvas, const Springs& m, float radius) {
  const int count = m.chain.size();
  for (const int end : {0, count - 1}) {
    const int out = end == 0 ? -1 : 1;
    const Vec2 last(pointX(end, count), m.chain.height[end]);
    const float gap = std::clamp(pointX(1, count) * canvas.mapping().scale.x, 10.0F, 24.0F);
    const Vec2 ghost =
        canvas.nudged({last.x, heightAt(m.chain, end + out, m.rule.ends)}, {float(out) * gap, 0});
    canvas.line(last, ghost, 1.3F, rgba(Ink::Muted, 0.7F), Shape::Dashed);
    if (m.rule.ends == Ends::Fixed) {
      canvas.line(canvas.nudged(ghost, {0, -46}), canvas.nudged(ghost, {0, 46}), 3, rgba(Ink::Muted));
      for (int y = -40; y <= 44; y += 12)
        canvas.line(canvas.nudged(ghost, Vec2(0, y)), canvas.nudged(ghost, Vec2(out * 7, y - 7)), 1.2F,
                    rgba(Ink::Muted, 0.7F));
    } else {
      canvas.ring(ghost, std::max(radius, 3.0F), rgba(Ink::Muted));
    }
  }
}

// Arcs to the points that the picked one feels, as thick as their pull is strong.
void drawReach(Canvas& canvas, const Springs& m, std::span<const Vec2> points) {
  const int i = m.picked();
  for (int j = 1; j <= m.rule.reach; ++j)
    for (const int other : {i - j, i + j}) {
      if (other < 0 || other >= sizeOf(points)) continue;
      const Vec2 control = canvas.nudged((points[i] + points[other]) / 2.0F, {0, 22 + 22 * float(j)});
      Path arc;
      for (int step = 0; step <= 20; ++step)
        arc.push_back(quadraticBezier(points[i], control, points[other], float(step) / 20));
      canvas.path(arc, 2.6F / float(j), rgba(Ink::Pull));
    }
}

// A shaft of light on the points that the close-up shows.
void drawSpotlight(Canvas& canvas, const Springs& m, float top) {
  const float x = pointX(m.picked(), m.chain.size());
  const float half = (float(m.rule.reach) + 0.5F) * pointX(1, m.chain.size());
  canvas.fill(
      {{std::max(x - half, -12.0F), canvas.visible().low.y}, {std::min(x + half, chainWidth + 12), top}},
      rgba(Ink::Height, 0), rgba(Ink::Height, 0.14F));
}

void drawBeads(Canvas& canvas, const Springs& m, std::span<const Vec2> points, float radius, float range) {
  for (int i = 0; i < sizeOf(points); ++i) {
    // Brighter where the motion is.
    const float hurry = std::tanh(16 * float(std::abs(m.chain.speed[i])) / range);
    canvas.bead(points[i], radius, glm::mix(rgba(Ink::Height), rgba(0xc8f3ff), hurry));
  }
  canvas.ring(points[m.picked()], radius + 5, rgba(Ink::Text));
}

}  // namespace

void drawBeadChain(const Springs& model, Scene& scene, Naming naming) {
  const Box stage = scene.stage();
  const float closeUpHeight = model.look.arrows ? std::min(0.35F * stage.size().y, 150.0F) : 0;
  const Box closeUp{{stage.low.x, stage.high.y - closeUpHeight}, stage.high};
  const Box area{stage.low + Vec2(28, 6), closeUp.at({1, 0}) - Vec2(28, 10)};
  const float full = std::max(52.0F, 1.06F * float(std::abs(model.first.height)));
  const float wanted = std::max(full * shareShown(model), std::min(full, 1.06F * scene.ghostReach));
  Canvas canvas = chainCanvas(model, scene, area, wanted);
  const float range = canvas.mapping().toWorld(area.high).y;
  // A click kicks just as hard however far the view has closed in.
  scene.toWorld = [steady = Mapping::stretching({{0, -full}, {chainWidth, full}}, area)](Vec2 point) {
    return steady.toWorld(point);
  };

  const Path points = surfacePoints(model.chain);
  const float gap = pointX(1, sizeOf(points)) * canvas.mapping().scale.x;
  const float radius = std::clamp(0.33F * gap, 1.2F, 11.0F);
  if (model.look.arrows) drawSpotlight(canvas, model, canvas.mapping().toWorld(closeUp.low).y);
  drawSwell(canvas, points, range);
  drawHeights(canvas, area);
  if (model.rule.elasticity > 0 && model.own == OwnRule::None && gap > 8)
    drawCoils(canvas, model, points, radius);
  if (model.rule.coupling > 0) canvas.path(points, 2.2F, rgba(Ink::Pull));
  drawBeyond(canvas, model, radius);
  if (naming == Naming::Strengths && model.look.arrows && gap > 8) drawReach(canvas, model, points);
  drawBeads(canvas, model, points, radius, range);
  if (model.look.arrows) drawCloseUp(model, scene, closeUp, range, naming);
}

}  // namespace spindrift::springs
