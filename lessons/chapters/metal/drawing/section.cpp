#include <algorithm>
#include <array>

#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {
namespace {

// The graph's height, in thresholds. The spikes go thousands of times higher.
constexpr float graphTop = 3.4F;

void drawCurve(Canvas& graph, std::span<const Vec2> curve, float width, Rgba colour) {
  const float top = graph.visible().high.y;
  const auto cut = [&](Vec2 point) { return Vec2(point.x, std::min(point.y, 2 * top)); };
  for (int i = 1; i < sizeOf(curve); ++i)
    if (std::min(curve[i - 1].y, curve[i].y) < top)
      graph.line(cut(curve[i - 1]), cut(curve[i]), width, colour);
}

// Fills the part of the area under the curve that lies between two heights.
void fillUnder(Canvas& graph, std::span<const Vec2> curve, float from, float to, Rgba low, Rgba high) {
  const auto corner = [&](float x, float y) {
    const float cut = std::clamp(y, from, to);
    return Corner{{x, cut}, glm::mix(low, high, (cut - from) / (to - from))};
  };
  for (int i = 1; i < sizeOf(curve); ++i) {
    const Vec2 left = curve[i - 1];
    const Vec2 right = curve[i];
    if (std::max(left.y, right.y) <= from) continue;
    graph.triangles(std::array{corner(left.x, from), corner(right.x, from), corner(right.x, right.y),
                               corner(left.x, from), corner(right.x, right.y), corner(left.x, left.y)});
  }
}

}  // namespace

SectionPanels sectionPanels(const Box& area) {
  const float split = area.low.y + std::clamp(0.2F * area.size().y, 60.0F, 170.0F);
  return {{{area.low.x, split}, area.high}, {area.low, {area.high.x, split}}};
}

std::vector<Vec2> fieldAlong(const Balls& balls, double y, float from, float to) {
  const int steps = std::clamp(int((to - from) / 2.5F), 100, 320);
  std::vector<Vec2> curve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    const float x = glm::mix(from, to, float(step) / float(steps));
    curve[step] = Vec2(x, fieldAt(balls, {x, y}));
  }
  return curve;
}

Canvas drawSection(const Metal& model, Scene& scene, const Box& area, Canvas& picture, double y,
                   std::optional<float> ceiling) {
  const float left = picture.visible().low.x;
  const float right = picture.visible().high.x;
  picture.line({left, y}, {right, y}, 1.2F, rgba(Ink::Height, 0.9F), Shape::Dashed);

  const auto threshold = float(model.balls.threshold);
  const Box shown{{left, 0}, {right, graphTop * threshold}};
  Canvas graph(scene, area, Mapping::stretching(shown, area));
  const std::vector<Vec2> curve = fieldAlong(model.balls, y, left, right);
  fillUnder(graph, curve, 0, threshold, faded(cool, 0.1F), faded(cool, 0.55F));
  const float warmTo = std::min(ceiling.value_or(shown.high.y), shown.high.y);
  fillUnder(graph, curve, threshold, warmTo, faded(warm, 0.75F),
            ceiling ? faded(warm, 0.75F) : faded(hot, 0.12F));
  if (warmTo < shown.high.y)
    fillUnder(graph, curve, warmTo, shown.high.y, rgba(Ink::Pressure, 0.7F), rgba(Ink::Pressure, 0.2F));
  drawCurve(graph, curve, 1.8F, rgba(Ink::Height));
  graph.line({left, threshold}, {right, threshold}, 1.2F, rgba(Ink::Spring), Shape::Dashed);
  graph.line(shown.at({0, 1}), shown.high, 2, rgba(Ink::Faint));
  graph.label({.position = graph.nudged({left, threshold}, {8, -10}),
               .text = say("threshold"),
               .ink = Ink::Spring,
               .align = Align::Left,
               .backed = true});
  return graph;
}

}  // namespace spindrift::metal
