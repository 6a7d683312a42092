#include <array>
#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {
namespace {

// clang-format off
//> orbit
// A third of a turn apart at first. Their orbits differ in size and
// speed, so the pattern takes a long time to come round again.
Vec2 highlightCentre(int which, float seconds) {
  const auto n = float(which);
  const float orbit = 115 - 25 * n;
  const float angle = (0.3F + 0.07F * n) * seconds + n * 2 * pi / 3;
  return world.centre() + orbit * direction(angle);
}
//<
// clang-format on

}  // namespace

void drawHighlights(const Metal& m, Scene& scene) {
  static const std::array alloys{Rgb(1), Rgb(0.45, 0.78, 1.15), Rgb(1.15, 0.68, 0.5), Rgb(1.2, 0.85, 0.33)};
  const float seconds = float(m.frame) / framesPerSecond;
  std::vector<Uniform> uniforms = greyUniforms(m);
  uniforms.insert(uniforms.end(), {{"reflectivity", m.look.reflectivity},
                                   {"relief", m.look.relief},
                                   {"highlights", m.look.highlights},
                                   {"alloy", alloys[static_cast<std::size_t>(m.look.alloy)]},
                                   {"lamp0", highlightCentre(0, seconds)},
                                   {"lamp1", highlightCentre(1, seconds)},
                                   {"lamp2", highlightCentre(2, seconds)},
                                   // The room sways, so that the metal gleams even at rest.
                                   {"up", direction(1.85F + 0.3F * std::sin(0.25F * seconds))}});
  Canvas canvas = sheetCanvas(m, scene);
  paintSheet(canvas, m, "metal_chrome.frag", std::move(uniforms));
  drawStandIn(canvas, m);
  if (m.look.diagram) drawSprings(canvas, m);
}

}  // namespace spindrift::metal
