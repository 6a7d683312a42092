#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {

void drawSprung(const Metal& m, Scene& scene) {
  Canvas canvas = sheetCanvas(m, scene);
  paintSheet(canvas, m, "metal_plain.frag");
  drawAutoplay(canvas, m);
  if (!m.look.diagram) return;
  drawSprings(canvas, m);
  drawKey(
      canvas,
      {{say("plotted point"), Ink::Height}, {say("spring"), Ink::Spring}, {say("rest place"), Ink::Muted}});
}

}  // namespace spindrift::metal
