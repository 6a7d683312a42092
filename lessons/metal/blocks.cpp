#include <algorithm>
#include <array>

#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

constexpr double pixelCount = worldWidth * worldHeight;

double evaluations(const Metal& m) {
  return sizeOf(m.blocks.inside);
}

double percentOfPixels(std::span<const Pixel> pixels) {
  return 100 * sizeOf(pixels) / pixelCount;
}

// The blocks that reach into `part` of the world, chequered so that each can be told from the next.
ImageLayer blockImage(const Blocks& blocks, const Box& part) {
  const Pixel low = Pixel(part.low) / blocks.size;
  const Pixel high = (Pixel(glm::ceil(part.high)) - 1) / blocks.size + 1;
  const std::array shades{rgba(0x141a28), rgba(0x182032), rgba(0xc4d0e4), rgba(0xb4c1d9)};
  // Any finer, a chequer would beat against the screen's own pixels.
  const bool chequered = blocks.size >= 6 || part.size().x < worldWidth;
  ImageLayer image{{low * blocks.size, high * blocks.size}, high.x - low.x, high.y - low.y};
  image.cells.reserve(std::size_t(image.columns) * image.rows);
  for (int j = low.y; j < high.y; ++j)
    for (int i = low.x; i < high.x; ++i)
      image.cells.push_back(
          shades[2 * blocks.inside[i + blocks.columns() * j] + (chequered ? (i + j) % 2 : 0)]);
  return image;
}

// Shows `part` of the world in `area`: its blocks, and over them its wrong pixels.
Canvas drawPart(const Metal& m, Scene& scene, const Box& part, const Box& area,
                std::span<const Pixel> wrong) {
  const Mapping mapping = Mapping::containing(part, area);
  Canvas canvas(scene, {mapping.toScene(part.low), mapping.toScene(part.high)}, mapping);
  canvas.image(blockImage(m.blocks, part));
  for (int first = 0, next = 1; first < sizeOf(wrong); first = next++) {
    while (next < sizeOf(wrong) && wrong[next] == wrong[next - 1] + Pixel(1, 0)) ++next;
    if (part.grown(float(next - first)).contains(wrong[first]))
      canvas.fill({wrong[first], wrong[next - 1] + 1}, rgba(0xff5a3c));
  }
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
      lens.dot(Xy(x, y) + blocks.sampleOffset(), blocks.size > 2 ? 2.8F : 1.6F, rgba(0x2f7ff0));
}

void drawCaptions(const Metal& m, Scene& scene, Vec2 at, double wrongPercent) {
  for (const auto& [text, ink] :
       {std::pair{say("%1 × %1 pixels a block").arg(m.blocks.size), Ink::Text},
        std::pair{say("%L1 evaluations").arg(sizeOf(m.blocks.inside)), Ink::Height},
        std::pair{say("%1% wrong").arg(decimals(wrongPercent, 2)), Ink::Divergence}}) {
    scene.labels.push_back({at, text, ink, Align::Left});
    at.y -= 19;
  }
}

void draw(const Metal& m, Scene& scene) {
  const Box stage = scene.stage();
  const Vec2 room = stage.size();
  const bool wide = room.x > 1.35F * room.y;
  // The magnifier stands beside the picture or below it, and the two are centred together.
  const float side = wide ? std::min(0.22F * room.x, room.y - 80) : std::min(0.55F * room.x, 0.34F * room.y);
  const Vec2 taken = (side + 12) * (wide ? Vec2(1, 0) : Vec2(0, 1));
  const Vec2 size = world.size() * Mapping::containing(world, {Vec2(0), room - taken}).scale;
  const Box both = Box::around(stage.centre(), (size + taken) / 2.0F);
  const Vec2 pictureLow(both.low.x, both.high.y - size.y);
  const Vec2 lensLow = wide ? both.high - side : both.low;

  const std::vector<Pixel> wrong = wrongPixels(m.balls, m.blocks);
  const Box part = magnifiedPart(m);
  Canvas picture = drawPart(m, scene, world, {pictureLow, pictureLow + size}, wrong);
  picture.takePointer();
  picture.frame(part, 1.5F, rgba(Ink::Height));
  drawProbe(picture, m);
  Canvas lens = drawPart(m, scene, part, {lensLow, lensLow + side}, wrong);
  drawSamples(lens, m.blocks, part);
  lens.frame(part, 3, rgba(Ink::Height));
  drawCaptions(m, scene, lensLow + (wide ? Vec2(0, -18) : Vec2(side + 14, side - 10)),
               percentOfPixels(wrong));
}

}  // namespace

MetalRecipe blocks() {
  MetalRecipe r = field();
  r.become("metal/blocks", "Ask fewer pixels, and count how many come out wrong.");
  r.parameter({.id = "block",
               .label = "Block size",
               .help = "b: the side, in pixels, of the square that one evaluation decides.",
               .initial = 10,
               .min = 1,
               .max = 50,
               .logFrom = 1},
              &Metal::blocks, &Blocks::size);
  r.parameter({.id = "sample",
               .label = "Evaluate at",
               .help = "The middle of the block's first pixel, or of the whole block.",
               .choices = {{"corner", "Corner"}, {"centre", "Centre"}}},
              &Metal::blocks, &Blocks::sampleAt);
  r.drop({"diagram"});
  r.featured = {"block", "sample", "count", "radius"};
  r.presets = {{"exact", "Every pixel", {{"block", "1"}}},
               {"classic", "Classic", {{"block", "2"}, {"sample", "corner"}}},
               {"coarse", "Coarse", {{"block", "10"}}},
               {"bricks", "Bricks", {{"block", "25"}}}};
  r.phase({"sample",
           {{"core/metal/blocks.cpp", "sample"}, {"core/metal/balls.h", "field"}},
           {influenceDiagram()}},
          [](Metal& m, Turn, auto trace) {
            const Pixel block = glm::min(Pixel(m.probe()), Pixel(worldSize) - 1) / m.blocks.size;
            sampleBlocks(m.balls, m.blocks, trace.watching({block.x, block.y}));
          });
  r.newCode = "sample";
  r.observable({"evaluations", "evaluations", Ink::Height}, evaluations);
  // In a unit that lets it share a plot with percentages and milliseconds.
  r.observable({"effort", "100,000s of evaluations", Ink::Height},
               [](const Metal& m) { return evaluations(m) / 1e5; });
  r.observable({"wrong", "% wrong", Ink::Divergence},
               [](const Metal& m) { return percentOfPixels(wrongPixels(m.balls, m.blocks)); });
  r.plots.push_back({"Error and cost", {"wrong", "effort", "ms.sample"}});
  r.draw = draw;
  r.without = {"every pixel", {{"block", "1"}}};
  return r;
}

}  // namespace spindrift::metal
