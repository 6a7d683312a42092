#include "core/particles/motion.h"
#include "lessons/chapters/further/drawing.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::further {
namespace {

// At this speed, scaled to the count, a particle is drawn at its whitest.
constexpr float fast = 0.025F;

void drawTextures(const swarm::Swarm& m, TexturePanels& panels) {
  const glm::ivec2 size = swarm::textureSizeFor(m.count);
  const auto show = [&](int slot, Phrase title, Ink ink, const std::vector<Vec2>& values, int axis,
                        float full) {
    ImageLayer image{{}, size.x, size.y, std::vector<Rgba>(static_cast<std::size_t>(size.x) * size.y)};
    const Rgb colour(rgba(ink));
    for (int i = 0; i < m.count; ++i)
      image.cells[i] = {colour * std::clamp(0.5F + 0.5F * values[i][axis] / full, 0.0F, 1.0F), 1};
    const glm::ivec2 texel(m.picked() % size.x, m.picked() / size.x);
    panels.show(slot, say(title), ink, std::move(image)).ring(Vec2(texel) + 0.5F, 4, rgba(Ink::Text));
  };
  show(0, "red: x", Ink::Divergence, m.water().position, 0, particles::bowlRadius);
  show(1, "green: y", Ink::Pull, m.water().position, 1, particles::bowlRadius);
  show(2, "blue: vx", Ink::Height, m.water().velocity, 0, fast * m.scale());
  show(3, "alpha: vy", Ink::Text, m.water().velocity, 1, fast * m.scale());
}

// Opaque triangles cost software GL a fraction of what one large dot does.
void drawBowl(Canvas& canvas, float rim) {
  constexpr int sides = 96;
  const auto edge = [&](int k) -> Corner {
    const Vec2 heading = direction(2 * pi * float(k) / sides);
    return {rim * heading, glm::mix(rgba(0x0b1020), rgba(0x1d2b55), 0.5F + 0.5F * heading.y)};
  };
  std::vector<Corner> corners;
  for (int k = 0; k < sides; ++k) corners.insert(corners.end(), {{{}, rgba(0x101830)}, edge(k), edge(k + 1)});
  canvas.triangles(corners);
  for (int k = 0; k < sides; ++k) canvas.line(edge(k).position, edge(k + 1).position, 2, rgba(0x7f9cd0));
}

ShaderLayer dropsOf(const swarm::Swarm& m, float pixel) {
  ShaderLayer drops{.vertexShader = "swarm_drop.vert",
                    .fragmentShader = "swarm_drop.frag",
                    .vertices = 3 * m.count,
                    .uniforms = {{"radius", std::max(0.03F * m.scale(), 1.3F * pixel)}},
                    .primitive = Primitive::Triangles};
  drops.data.reserve(2 * m.water().position.size());
  for (int i = 0; i < m.count; ++i) {
    const float speed = std::min(glm::length(m.water().velocity[i]) / (fast * m.scale()), 1.0F);
    drops.data.push_back(m.water().position[i]);
    drops.data.emplace_back(float(i) / float(m.count), speed * speed);
  }
  return drops;
}

}  // namespace

void drawGpuParticles(const swarm::Swarm& m, Scene& scene) {
  TexturePanels panels(scene, m.inspector ? 4 : 0);
  const float rim = particles::bowlRadius + 0.03F * m.scale();
  Canvas canvas(scene, scene.whole(),
                Mapping::containing(Box::around({}, Vec2(rim + 0.004F)), panels.main()));
  canvas.takePointer();
  const float zoom = canvas.mapping().scale.x;
  drawBowl(canvas, rim);
  canvas.shader(dropsOf(m, 1 / zoom));
  if (m.pointer.present)
    particles::drawCircle(canvas, m.pointer.position, std::sqrt(particles::pointerRangeSquared),
                          rgba(Ink::Text, 0.25F));
  if (!m.inspector) return;
  canvas.ring(m.water().position[m.picked()], 5, rgba(Ink::Text));
  drawTextures(m, panels);
}

}  // namespace spindrift::further
