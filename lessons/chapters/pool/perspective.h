#pragma once

#include "core/pool/pool.h"
#include "lessons/kit/canvas.h"

namespace spindrift::pool {

// Between three spaces: the world's columns, rows and heights, the camera's, and the scene.
class Perspective {
 public:
  // `margin` is how far the picture reaches beyond the rim, in the camera's units.
  Perspective(const Pool& model, const Scene& scene, float margin);

  Vec3 place(Vec2 point, double height) const;
  Vec2 pointUnder(Vec3 place) const { return Vec2(place) / cell_ + middle_; }
  // From one point to the next, and from the centre to the rim.
  float cell() const { return cell_; }
  Vec2 extent() const { return (middle_ + 1.0F) * cell_; }

  // Nothing for a place behind the eye.
  std::optional<Vec2> project(Vec3 place) const;
  // The column and row that a point of the scene shows, on the level of still water.
  std::optional<Vec2> toWorld(Vec2 point) const;
  glm::mat4 matrix() const;

 private:
  Camera camera_;
  Vec2 sceneSize_;
  Vec2 middle_;
  float cell_;
  float spacing_;
  Mapping lens_;
};

// Draws marks and labels over the meshes, at places in the camera's space.
class Sketch {
 public:
  Sketch(Scene& scene, const Perspective& view) : canvas_(scene, scene.whole()), view_(view) {}

  const Perspective& view() const { return view_; }
  void line(Vec3 from, Vec3 to, float width, Rgba colour, Shape shape = Shape::Solid);
  void dot(Vec3 at, float radius, Rgba colour, Shape shape = Shape::Solid);
  void bead(Vec3 at, float radius, Rgba colour);
  // `by` is in scene units.
  void label(Vec3 at, Vec2 by, const QString& text, Ink ink);

 private:
  Canvas canvas_;
  Perspective view_;
};

}  // namespace spindrift::pool
