#include "core/pool/camera.h"

#include <algorithm>

namespace spindrift::pool {
namespace {

// The eye never goes under the water or the paving.
Vec3 aboveGround(Vec3 eye) {
  return {eye.x, eye.y, std::max(eye.z, 0.2F)};
}

Vec3 eyeToPivot(const Camera& camera) {
  return 3.8F / camera.zoom * camera.forward();
}

}  // namespace

Vec3 towards(float bearing, float height) {
  const Vec2 round = direction(bearing * pi / 180);
  const Vec2 lift = direction(height * pi / 180);
  return {lift.x * turnedLeft(round), lift.y};
}

Vec3 Camera::eye() const {
  return aboveGround(Vec3(x, y, z) - eyeToPivot(*this));
}

Vec3 Camera::seen(Vec3 place) const {
  const Vec3 offset = place - eye();
  return {glm::dot(offset, right()), glm::dot(offset, up()),
          glm::dot(offset, forward())};
}

Camera orbited(Camera camera, float turn, float tilt) {
  camera.turn = std::remainder(camera.turn + turn, 360.0F);
  camera.tilt = std::clamp(camera.tilt + tilt, Camera::lowestTilt,
                           Camera::highestTilt);
  return camera;
}

Camera walked(Camera camera, const Stride& stride) {
  const Vec3 step = stride.ahead * towards(camera.turn, 0) +
                    stride.aside * camera.right() +
                    Vec3(0, 0, stride.rise);
  const Vec3 eye = aboveGround(camera.eye() + step);
  camera = orbited(camera, stride.turn, stride.tilt);
  const Vec3 pivot = eye + eyeToPivot(camera);
  camera.x = pivot.x;
  camera.y = pivot.y;
  camera.z = pivot.z;
  return camera;
}

}  // namespace spindrift::pool
