#include "lessons/chapters/pool/perspective.h"

#include <glm/matrix.hpp>

namespace spindrift::pool {
namespace {

constexpr float nearest = 0.05F;
constexpr float farthest = 40;

// A pool is drawn to fill the view, unless it is so small that its waves would not fit.
float cellFor(const Pool& model) {
  constexpr float smallestHalf = 1.5;
  const auto gaps = float(std::max(model.sheet.columns, model.sheet.rows) + 1);
  return std::min(2 / gaps, model.look.spacing / smallestHalf);
}

// Fits the pool as seen from one fixed bearing, so that the picture does not swell and shrink as it turns.
Mapping lensFor(const Camera& camera, Vec2 extent, const Box& area) {
  const Camera home{.turn = 15, .tilt = std::max(camera.tilt, 10.0F)};
  Box bounds;
  for (const Vec2 side : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)})
    for (const float z : {-0.02F, 0.06F}) {
      const Vec3 seen = home.seen({side * extent, z});
      bounds = {glm::min(bounds.low, Vec2(seen) / seen.z), glm::max(bounds.high, Vec2(seen) / seen.z)};
    }
  // The point that the camera orbits stays in the middle, or the pool would swing out of the view.
  bounds.high.x = std::max(bounds.high.x, -bounds.low.x);
  bounds.low.x = -bounds.high.x;
  return Mapping::containing(bounds, area);
}

}  // namespace

Perspective::Perspective(const Pool& model, const Scene& scene, float margin)
    : camera_(model.look.camera),
      sceneSize_(scene.size),
      middle_(model.sheet.across(Vec2(0.5F))),
      cell_(cellFor(model)),
      spacing_(model.look.spacing) {
  // The row of keys lies along the bottom.
  const Box area{scene.stage().low + Vec2(0, 20), scene.stage().high};
  lens_ = lensFor(camera_, extent() / std::max(extent().x, extent().y) + margin, area);
}

Vec3 Perspective::place(Vec2 point, double height) const {
  constexpr float tallest = 3;
  return {(point - middle_) * cell_, std::clamp(float(height) * cell_ / spacing_, -tallest, tallest)};
}

std::optional<Vec2> Perspective::project(Vec3 place) const {
  const Vec3 seen = camera_.seen(place);
  if (seen.z < nearest) return std::nullopt;
  return lens_.toScene(Vec2(seen) / seen.z);
}

std::optional<Vec2> Perspective::toWorld(Vec2 point) const {
  const Vec2 aim = lens_.toWorld(point);
  const Vec3 ray = camera_.forward() + aim.x * camera_.right() + aim.y * camera_.up();
  if (ray.z >= 0) return std::nullopt;
  const Vec3 eye = camera_.eye();
  const Vec3 hit = eye - ray * (eye.z / ray.z);
  if (!Box::around(Vec2(0), extent()).contains(hit)) return std::nullopt;
  return pointUnder(hit);
}

glm::mat4 Perspective::matrix() const {
  const auto along = [eye = camera_.eye()](Vec3 axis) { return glm::vec4(axis, -glm::dot(axis, eye)); };
  const glm::vec4 ahead = along(camera_.forward());
  const Vec2 scale = 2.0F * lens_.scale / sceneSize_;
  const Vec2 offset = 2.0F * lens_.offset / sceneSize_ - 1.0F;
  const glm::vec4 depth =
      (ahead * (farthest + nearest) - glm::vec4(0, 0, 0, 2 * farthest * nearest)) / (farthest - nearest);
  return glm::transpose(glm::mat4(scale.x * along(camera_.right()) + offset.x * ahead,
                                  scale.y * along(camera_.up()) + offset.y * ahead, depth, ahead));
}

void Sketch::line(Vec3 from, Vec3 to, float width, Rgba colour, Shape shape) {
  const auto start = view_.project(from);
  const auto end = view_.project(to);
  if (start && end) canvas_.line(*start, *end, width, colour, shape);
}

void Sketch::dot(Vec3 at, float radius, Rgba colour, Shape shape) {
  line(at, at, 2 * radius, colour, shape);
}

void Sketch::bead(Vec3 at, float radius, Rgba colour) {
  if (const auto point = view_.project(at)) canvas_.bead(*point, radius, colour);
}

void Sketch::label(Vec3 at, Vec2 by, const QString& text, Ink ink) {
  if (const auto point = view_.project(at))
    canvas_.label({.position = *point + by, .text = text, .ink = ink, .backed = true});
}

}  // namespace spindrift::pool
