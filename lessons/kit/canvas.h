#pragma once

#include <span>

#include "lessons/kit/phrase.h"
#include "lessons/kit/scene.h"

namespace spindrift {

// Adds to one part of a scene. Places are in the world's units; widths and radii in the scene's.
class Canvas {
 public:
  Canvas(Scene& scene, const Box& clip, const Mapping& mapping = {})
      : scene_(&scene), clip_(clip), mapping_(mapping) {}

  const Mapping& mapping() const { return mapping_; }
  // The part of the world that shows.
  Box visible() const { return {mapping_.toWorld(clip_.low), mapping_.toWorld(clip_.high)}; }
  // The place that is `by` scene units from `world`.
  Vec2 nudged(Vec2 world, Vec2 by) const { return world + by / mapping_.scale; }
  void takePointer() {
    scene_->world = mapping_;
    scene_->fromWorld = [mapping = mapping_](Vec2 place) { return mapping.toScene(place); };
    scene_->toWorld = [mapping = mapping_](Vec2 point) { return mapping.toWorld(point); };
  }

  void line(Vec2 from, Vec2 to, float width, Rgba colour, Shape shape = Shape::Solid);
  void arrow(Vec2 from, Vec2 to, float width, Rgba colour) { line(from, to, width, colour, Shape::Arrow); }
  void dot(Vec2 at, float radius, Rgba colour, Shape shape = Shape::Solid);
  void ring(Vec2 at, float radius, Rgba colour) { dot(at, radius, colour, Shape::Ring); }
  // A lit ball with a halo.
  void bead(Vec2 at, float radius, Rgba colour);
  void path(std::span<const Vec2> points, float width, Rgba colour);
  void frame(const Box& box, float width, Rgba colour);

  void fill(const Box& box, Rgba colour) { fill(box, colour, colour); }
  void fill(const Box& box, Rgba bottom, Rgba top);
  void triangles(std::span<const Corner> corners);
  void image(ImageLayer image);
  void streaks(StreakLayer layer);
  // Adds the uniforms `scale` and `offset`, from world to clip space, and `pixel`, its size in the world.
  void shader(ShaderLayer layer);
  // Placed by their own camera, not by the mapping.
  void meshes(MeshLayer layer);
  void label(Label label);

 private:
  // The top layer if it is of this kind, otherwise a new one.
  template <class Kind>
  Kind& top();

  Scene* scene_;
  Box clip_;
  Mapping mapping_;
};

}  // namespace spindrift
