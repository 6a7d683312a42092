#pragma once

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <iterator>
#include <numbers>

#include "core/math/elementary.h"

namespace spindrift {

using Vec2 = glm::vec2;
using Rgb = glm::vec3;
using Rgba = glm::vec4;

inline constexpr float pi = std::numbers::pi_v<float>;

inline Vec2 direction(float angle) {
  return {math::cos(angle), math::sin(angle)};
}

inline float angleOf(Vec2 v) {
  return math::atan2(v.y, v.x);
}

inline Vec2 turnedLeft(Vec2 v) {
  return {-v.y, v.x};
}

// The unit vector, or zero where there is no direction.
inline Vec2 unit(Vec2 v) {
  const float size = glm::length(v);
  return size > 0 ? v / size : Vec2(0);
}

struct Box {
  Vec2 low{};
  Vec2 high{};

  Vec2 size() const { return high - low; }
  Vec2 centre() const { return (low + high) / 2.0F; }
  Vec2 at(Vec2 share) const { return low + share * size(); }
  Box grown(float by) const { return {low - by, high + by}; }
  bool contains(Vec2 p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y &&
           p.y <= high.y;
  }
  static Box around(Vec2 centre, Vec2 half) {
    return {centre - half, centre + half};
  }
};

// Indices are ints throughout: stencils subtract from them.
template <class Container>
int sizeOf(const Container& container) {
  return static_cast<int>(std::size(container));
}

inline int nearestInt(double x) {
  return static_cast<int>(std::lround(x));
}

}  // namespace spindrift
