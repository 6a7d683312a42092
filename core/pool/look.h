#pragma once

#include "core/math/trace.h"
#include "core/pool/camera.h"
#include "core/pool/sheet.h"

namespace spindrift::pool {

enum class Surface { Wire, Solid };
enum class Normals { Fresh, Stale, Swapped };

// How light meets the water of the last lesson.
struct Optics {
  float reflection = 1;
  bool fresnel = true;
  float tint = 1;
  float refraction = 1.33F;
  float caustics = 1;
};

// Read by drawing and measuring only.
struct Look {
  int pick = 84 + 128 * 44;
  float spacing = 0.033F;
  Camera camera{.turn = 15, .tilt = 31};
  bool stencil = false;
  bool rimShown = false;
  Surface surface = Surface::Solid;
  bool lighting = true;
  bool hairs = false;
  Normals normals = Normals::Fresh;
  // In degrees.
  float sunBearing = 0;
  float sunHeight = 50;
  Optics optics;
};

//> normal
// Two arrows lie along the surface, each from one neighbour to the
// opposite one. Their cross product is at right angles to both.
inline Vec3 normalAt(const Sheet& sheet, int i, int j, Rim rim,
                     float spacing, auto trace) {
  const double w = heightAt(sheet, i - 1, j, rim);
  const double e = heightAt(sheet, i + 1, j, rim);
  const double s = heightAt(sheet, i, j - 1, rim);
  const double n = heightAt(sheet, i, j + 1, rim);
  const Vec3 eastwards(2 * spacing, 0, e - w);
  const Vec3 northwards(0, 2 * spacing, n - s);
  const Vec3 normal = glm::normalize(glm::cross(eastwards, northwards));
  TRACE(trace, w, e, s, n, normal.x, normal.y, normal.z);
  return normal;
}
//<

inline Vec3 normalAt(const Sheet& sheet, int i, int j, Rim rim,
                     float spacing) {
  return normalAt(sheet, i, j, rim, spacing, untraced);
}

}  // namespace spindrift::pool
