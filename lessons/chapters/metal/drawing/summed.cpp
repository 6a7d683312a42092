#include <algorithm>

#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {
namespace {

// The spacing of the coarse grid, in world units: fine enough for a lone ball to stay round.
float gridSpacing(const Balls& balls) {
  return float(std::min(3.2, balls.radius / std::sqrt(balls.threshold) / 3.5));
}

ShaderLayer rectangle(const Metal& model, const Box& region, const char* shader,
                      std::vector<Uniform> uniforms) {
  uniforms.insert(uniforms.end(),
                  {{"low", region.low}, {"high", region.high}, {"threshold", float(model.balls.threshold)}});
  return {"metal_view.vert", shader, 4, std::move(uniforms)};
}

bool glowsOnBorder(const Balls& balls, const Box& box, double faintest) {
  constexpr int steps = 16;
  for (int step = 0; step <= steps; ++step) {
    const float along = float(step) / steps;
    for (const Vec2 share : {Vec2(along, 0), Vec2(along, 1), Vec2(0, along), Vec2(1, along)})
      if (fieldAt(balls, box.at(share)) > faintest * balls.threshold) return true;
  }
  return false;
}

}  // namespace

Box glowingRegion(const Balls& balls, const Box& visible, double faintest) {
  Box box{balls.position.front(), balls.position.front()};
  for (const Vec2 ball : balls.position) box = {glm::min(box.low, ball), glm::max(box.high, ball)};
  auto margin = float(balls.radius / std::sqrt(faintest * balls.threshold));
  while (glowsOnBorder(balls, box.grown(margin), faintest)) margin *= 1.2F;
  box = box.grown(margin);
  return {glm::clamp(box.low, visible.low, visible.high), glm::clamp(box.high, visible.low, visible.high)};
}

int probeNearest(Vec2 place) {
  const Vec2 steps = glm::clamp(place, world.low, world.high) / float(probeStep);
  return nearestInt(steps.x) + probeColumns * nearestInt(steps.y);
}

void drawProbe(Canvas& canvas, const Metal& model) {
  const Xy probe = model.probe();
  // Hollow, so as not to hide a thread of metal, and both light and dark, to show on anything.
  canvas.ring(probe, 10.4F, cold);
  canvas.ring(probe, 9, rgba(Ink::Height));
  const float inwards = probe.y > worldCentre.y ? -30 : 30;
  canvas.label({.position = canvas.nudged(probe, {0, inwards}),
                .text = decimals(fieldAt(model.balls, probe), 3),
                .ink = Ink::Text,
                .face = Face::Numbers,
                .backed = true});
}

void sumField(Canvas& canvas, const Metal& model, const Box& region) {
  const float share = std::min(1 / (gridSpacing(model.balls) * canvas.mapping().scale.x), 1.0F);
  // Interpolation reads a little beyond the region.
  const float border = 4 / (share * canvas.mapping().scale.x);
  ShaderLayer sum = rectangle(model, region.grown(border), "metal_sum.frag",
                              {{"radius", float(model.balls.radius)}, {"smoothing", model.look.smoothing}});
  sum.data.assign(model.balls.position.begin(), model.balls.position.end());
  sum.summedAt = share;
  canvas.shader(std::move(sum));
}

void paintSummed(Canvas& canvas, const Metal& model, const Box& region, const char* shader,
                 std::vector<Uniform> uniforms) {
  canvas.shader(rectangle(model, region, shader, std::move(uniforms)));
}

void paintField(Canvas& canvas, const Metal& model, const Box& region, const char* shader,
                std::vector<Uniform> uniforms) {
  sumField(canvas, model, region);
  paintSummed(canvas, model, region, shader, std::move(uniforms));
}

void paintSheet(Canvas& canvas, const Metal& model, const char* shader, std::vector<Uniform> uniforms) {
  paintField(canvas, model, glowingRegion(model.balls, canvas.visible()), shader, std::move(uniforms));
}

std::vector<Uniform> greyUniforms(const Metal& model) {
  return {{"gain", model.look.gain},
          {"tint", model.look.tint},
          {"milliseconds", float(model.frame) * 1000 / framesPerSecond}};
}

float whiteField(const Metal& model) {
  return float(model.balls.threshold) + 1 / model.look.gain;
}

}  // namespace spindrift::metal
