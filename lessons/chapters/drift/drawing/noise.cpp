#include "core/math/noise.h"
#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {

void drawNoise(const AimedLines& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  Canvas field = gridCanvas(m, scene, panels.field);
  field.takePointer();
  drawHeadingGlow(field, m.fluid.velocity, 1);
  drawAimedLines(field, m);
  drawTracers(field, m);
  const glm::ivec2 cell = m.pickedCell();
  field.ring(Vec2(cell), 9, rgba(Ink::Text));
  if (m.pointer.down && !m.still) drawFinger(field, m.pointer.position, 2 * m.brush);

  // Beside the lines, the noise that they are reading. Random lines read none, so theirs is worked back.
  const NoiseFrame reading = m.noiseFrame();
  const Grid values = measured(m.fluid.velocity, [&](const Velocity& v, int i, int j) {
    return m.angles == Angles::Random ? angleOf(v.at(i, j)) / pi
                                      : spindrift::noise(reading.input(i, j), reading.tau);
  });
  const Box box = lensBox(panels.aside);
  Canvas map(scene, box, Mapping::containing(values.inside(), box.grown(-1)));
  drawSigned(map, values, 1.7F, Ink::Spring, Ink::Pressure, 1);
  map.frame(values.inside(), 1, rgba(Ink::Faint));
  map.ring(Vec2(cell), 5, rgba(Ink::Text));
  const float degrees = angleOf(m.fluid.velocity.at(cell.x, cell.y)) * 180 / pi;
  drawCaptions(scene, panels.aside,
               {{say("the noise: warm above 0")},
                {say("n     %1").arg(decimals(values(cell.x, cell.y), 2)), Ink::Spring},
                {say("angle %1°").arg(decimals(degrees, 0)), Ink::Text}});
  drawHeadingKey(scene, panels.aside);
}

}  // namespace spindrift::drift
