#include <array>
#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {
namespace {

// Metal that a block paints and should not, and metal that it leaves out.
const Rgba spilt = rgba(0xff4a3d);
const Rgba missed = rgba(0xa81238);

// The heat map's colours, but paler within, where its orange would drown the red.
Rgba shade(float level, bool inside) {
  return inside ? glm::mix(hot, glm::mix(warm, hot, 0.3F), std::min(1 / level, 1.0F))
                : glm::mix(cold, cool, 0.8F * std::min(level, 1.0F));
}

// The blocks that reach into `part` of the world, each shaded by the field that it found.
ImageLayer blockImage(const Metal& m, const Box& part) {
  const Blocks& blocks = m.blocks;
  const Pixel low = Pixel(part.low) / blocks.size;
  const Pixel high = (Pixel(glm::ceil(part.high)) - 1) / blocks.size + 1;
  // Blocks too small to tell apart share a field, or drawing them would cost as much as sampling did.
  const int shared = part.size().x < worldWidth ? 1 : std::max(4 / blocks.size, 1);
  ImageLayer image{{low * blocks.size, high * blocks.size}, high.x - low.x, high.y - low.y};
  image.cells.reserve(std::size_t(image.columns) * image.rows);
  std::vector<std::array<Rgba, 2>> shades(image.columns);
  for (int row = 0; row < image.rows; ++row) {
    for (int column = 0; row % shared == 0 && column < image.columns; column += shared) {
      const Xy asked = Xy((low + Pixel(column, row)) * blocks.size) + blocks.sampleOffset();
      const auto level = float(fieldAt(m.balls, asked) / m.balls.threshold);
      std::fill_n(shades.begin() + column, std::min(shared, image.columns - column),
                  std::array{shade(level, false), shade(level, true)});
    }
    for (int column = 0; column < image.columns; ++column)
      image.cells.push_back(shades[column][blocks.inside[low.x + column + blocks.columns() * (low.y + row)]]);
  }
  return image;
}

void drawWrong(Canvas& canvas, const Blocks& blocks, const Box& part, std::span<const Pixel> wrong) {
  for (int first = 0, next = 1; first < sizeOf(wrong); first = next++) {
    const bool shown = blocks.shows(wrong[first]);
    while (next < sizeOf(wrong) && wrong[next] == wrong[next - 1] + Pixel(1, 0) &&
           blocks.shows(wrong[next]) == shown)
      ++next;
    if (part.grown(float(next - first)).contains(wrong[first]))
      canvas.fill({wrong[first], wrong[next - 1] + 1}, shown ? spilt : missed);
  }
}

void drawJoints(Canvas& canvas, const Blocks& blocks, const Box& part) {
  // Any closer, they would beat against the screen's own pixels.
  if (float(blocks.size) * canvas.mapping().scale.x < 4) return;
  const Rgba joint = faded(cold, 0.3F);
  const Pixel first = Pixel(part.low) / blocks.size * blocks.size;
  for (int x = first.x; float(x) < part.high.x; x += blocks.size)
    canvas.line(Vec2(x, part.low.y), Vec2(x, part.high.y), 1, joint);
  for (int y = first.y; float(y) < part.high.y; y += blocks.size)
    canvas.line(Vec2(part.low.x, y), Vec2(part.high.x, y), 1, joint);
}

// Shows `part` of the world in `area`: its blocks, and over them its wrong pixels.
Canvas drawPart(const Metal& m, Scene& scene, const Box& part, const Box& area,
                std::span<const Pixel> wrong) {
  const Mapping mapping = Mapping::containing(part, area);
  Canvas canvas(scene, {mapping.toScene(part.low), mapping.toScene(part.high)}, mapping);
  canvas.image(blockImage(m, part));
  drawWrong(canvas, m.blocks, part, wrong);
  drawJoints(canvas, m.blocks, part);
  canvas.frame(part, 2, rgba(Ink::Faint));
  return canvas;
}

// A square on the outline, up and to the right of the first ball.
Box magnifiedPart(const Metal& m) {
  const Vec2 half(std::max(12.0F, 2.5F * float(m.blocks.size)));
  Xy edge = m.balls.position.front();
  while (world.contains(edge) && isInside(m.balls, edge)) edge += Xy(0.4, 0.3);
  return Box::around(glm::clamp(Vec2(edge), world.low + half, world.high - half), half);
}

void drawSamples(Canvas& lens, const Blocks& blocks, const Box& part) {
  const Pixel first = Pixel(part.low) / blocks.size * blocks.size;
  for (int y = first.y; float(y) < part.high.y; y += blocks.size)
    for (int x = first.x; float(x) < part.high.x; x += blocks.size)
      lens.dot(Xy(x, y) + blocks.sampleOffset(), blocks.size > 2 ? 2.8F : 1.2F,
               blocks.shows({x, y}) ? cold : rgba(Ink::Text));
}

void drawCaptions(const Metal& m, Scene& scene, Vec2 at, double wrongPercent) {
  for (const auto& [text, ink] :
       {std::pair{say("%1 × %1 pixels a block").arg(m.blocks.size), Ink::Text},
        std::pair{say("%L1 evaluations").arg(sizeOf(m.blocks.inside)), Ink::Height},
        std::pair{say("%1% wrong").arg(decimals(wrongPercent, 2)), Ink::Divergence}}) {
    scene.labels.push_back({at, text, ink, Align::Left});
    at.y -= 19;
  }
  Canvas key(scene, scene.whole());
  for (const auto& [text, colour] :
       {std::pair{say("metal spilt"), spilt}, std::pair{say("metal missed"), missed}}) {
    key.fill(Box::around(at + Vec2(5, 0), Vec2(5)), colour);
    key.label({at + Vec2(16, 0), text, Ink::Muted, Align::Left});
    at.y -= 19;
  }
}

}  // namespace

void drawBlocks(const Metal& m, Scene& scene) {
  const Box stage = scene.stage();
  const Vec2 room = stage.size();
  const bool wide = room.x > 1.35F * room.y;
  // The magnifier stands beside the picture or below it, and the two are centred together.
  const float side = wide ? std::min(0.22F * room.x, room.y - 110) : std::min(0.55F * room.x, 0.34F * room.y);
  const Vec2 taken = (side + 12) * (wide ? Vec2(1, 0) : Vec2(0, 1));
  const Vec2 size = world.size() * Mapping::containing(world, {Vec2(0), room - taken}).scale;
  const Box both = Box::around(stage.centre(), (size + taken) / 2.0F);
  const Vec2 pictureLow(both.low.x, both.high.y - size.y);
  const Vec2 lensLow = wide ? both.high - side : both.low;

  const std::vector<Pixel> wrong = wrongPixels(m.balls, m.blocks);
  const Box part = magnifiedPart(m);
  Canvas picture = drawPart(m, scene, world, {pictureLow, pictureLow + size}, wrong);
  picture.takePointer();
  picture.frame(part, 3.5F, cold);
  picture.frame(part, 1.5F, rgba(Ink::Text));
  drawProbe(picture, m);
  Canvas lens = drawPart(m, scene, part, {lensLow, lensLow + side}, wrong);
  drawSamples(lens, m.blocks, part);
  lens.frame(part, 3, rgba(Ink::Text));
  drawCaptions(m, scene, lensLow + (wide ? Vec2(0, -18) : Vec2(side + 14, side - 10)), percentOfWorld(wrong));
}

}  // namespace spindrift::metal
