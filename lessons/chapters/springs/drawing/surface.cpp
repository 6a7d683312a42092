#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {

void drawSurface(const Springs& m, Scene& scene) {
  Canvas canvas = seaCanvas(m, scene);
  const Path points = surfacePoints(m.chain);
  drawLiquid(canvas, points, m.look.liquid);
  if (m.look.points && sizeOf(points) <= 96) {
    const Path corners = trianglesUnder(points, canvas.visible().low.y);
    for (int i = 0; i < sizeOf(corners); i += 3)
      canvas.line(corners[i], corners[i + 2], 1, rgba(Ink::Text, 0.11F));
    for (const Vec2 point : points)
      canvas.line(point, {point.x, canvas.visible().low.y}, 1, rgba(Ink::Text, 0.11F));
  }
  drawPoints(canvas, m, points);
}

}  // namespace spindrift::springs
