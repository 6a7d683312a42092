#include "lessons/kit/scene.h"

namespace spindrift {
namespace {

Mapping centred(const Box& world, const Box& area, Vec2 scale) {
  return {scale, area.centre() - scale * world.centre()};
}

}  // namespace

Mapping Mapping::stretching(const Box& world, const Box& area) {
  return centred(world, area, area.size() / world.size());
}

Mapping Mapping::containing(const Box& world, const Box& area) {
  const Vec2 scale = area.size() / world.size();
  return centred(world, area, Vec2(std::min(scale.x, scale.y)));
}

Mapping Mapping::covering(const Box& world, const Box& area) {
  const Vec2 scale = area.size() / world.size();
  return centred(world, area, Vec2(std::max(scale.x, scale.y)));
}

Vec2 Scene::sizeForView(Vec2 pixels) {
  const float roomy = std::min(pixels.x / 900, pixels.y / 520);
  // In a tall view, such as half of one beside a ghost, panels stand below the picture and need less width.
  const float cramped =
      std::max(std::min(pixels.x / 480, pixels.y / 300), std::min(pixels.x / 370, pixels.y / 390));
  return pixels / std::max(roomy, std::min(cramped, 1.0F));
}

}  // namespace spindrift
