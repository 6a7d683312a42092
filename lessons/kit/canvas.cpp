#include "lessons/kit/canvas.h"

#include <array>

namespace spindrift {

template <class Kind>
Kind& Canvas::top() {
  auto& layers = scene_->layers;
  const bool fits = !layers.empty() && std::holds_alternative<Kind>(layers.back().content) &&
                    layers.back().clip.low == clip_.low && layers.back().clip.high == clip_.high;
  if (!fits) layers.push_back({clip_, Kind{}});
  return std::get<Kind>(layers.back().content);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Rgba colour, Shape shape) {
  top<MarkLayer>().marks.push_back({mapping_.toScene(from), mapping_.toScene(to), width / 2, colour, shape});
}

void Canvas::dot(Vec2 at, float radius, Rgba colour, Shape shape) {
  line(at, at, 2 * radius, colour, shape);
}

void Canvas::bead(Vec2 at, float radius, Rgba colour) {
  dot(at, 3 * radius, faded(colour, 0.35F), Shape::Halo);
  dot(at, radius, colour);
  dot(nudged(at, radius * Vec2(-0.25F, 0.3F)), 0.75F * radius, Rgba(1, 1, 1, 0.6F), Shape::Halo);
}

void Canvas::path(std::span<const Vec2> points, float width, Rgba colour) {
  for (int i = 1; i < sizeOf(points); ++i) line(points[i - 1], points[i], width, colour);
}

void Canvas::frame(const Box& box, float width, Rgba colour) {
  path(std::array{box.low, box.at({1, 0}), box.high, box.at({0, 1}), box.low}, width, colour);
}

void Canvas::fill(const Box& box, Rgba bottom, Rgba top) {
  const Corner low{box.low, bottom};
  const Corner high{box.high, top};
  triangles(std::array{low, Corner{box.at({1, 0}), bottom}, high, low, high, Corner{box.at({0, 1}), top}});
}

void Canvas::triangles(std::span<const Corner> corners) {
  auto& all = top<TriangleLayer>().corners;
  for (const Corner& corner : corners) all.push_back({mapping_.toScene(corner.position), corner.colour});
}

void Canvas::image(ImageLayer image) {
  image.place = {mapping_.toScene(image.place.low), mapping_.toScene(image.place.high)};
  scene_->layers.push_back({clip_, std::move(image)});
}

void Canvas::streaks(StreakLayer layer) {
  for (Streak& streak : layer.streaks) {
    streak.anchor = mapping_.toScene(streak.anchor);
    streak.reach *= mapping_.scale;
    streak.thickness *= mapping_.scale.x;
  }
  layer.glowSigma *= mapping_.scale.x;
  scene_->layers.push_back({clip_, std::move(layer)});
}

void Canvas::shader(ShaderLayer layer) {
  layer.uniforms.push_back({"scale", 2.0F * mapping_.scale / scene_->size});
  layer.uniforms.push_back({"offset", 2.0F * mapping_.offset / scene_->size - 1.0F});
  layer.uniforms.push_back({"pixel", 1.0F / mapping_.scale});
  scene_->layers.push_back({clip_, std::move(layer)});
}

void Canvas::meshes(MeshLayer layer) {
  scene_->layers.push_back({clip_, std::move(layer)});
}

void Canvas::label(Label label) {
  label.position = mapping_.toScene(label.position);
  if (clip_.contains(label.position)) scene_->labels.push_back(std::move(label));
}

}  // namespace spindrift
