#include "core/math/vectorised.h"
#include "lessons/chapters/further/drawing.h"

namespace spindrift::further {
namespace {

// For a small panel, which has no room for every cell of a large tank.
template <class ColourAt>
ImageLayer imageOf(const tank::Flow& flow, ColourAt colourAt) {
  const int side = std::min(flow.size(), 128);
  ImageLayer image{flow.dye[0].inside(), side, side, {}, flow.size() >= 128};
  std::vector<int> cells(side);
  for (int k = 0; k < side; ++k) cells[k] = 1 + (2 * k + 1) * flow.size() / (2 * side);
  image.cells.resize(static_cast<std::size_t>(side) * side);
  auto next = image.cells.begin();
  for (const int j : cells)
    for (const int i : cells) *next++ = Rgba(colourAt(i, j), 1);
  return image;
}

// Thin dye is brightened, and lit from the upper left as if it had a thickness.
VECTORISED void lightRow(const tank::Flow& flow, int j, std::span<Rgba> row) {
  const float relief = 0.0025F * float(flow.size());
  INDEPENDENT
  for (int i = 1; i <= sizeOf(row); ++i) {
    const float slope = glm::dot(flow.dyeAt(i + 1, j - 1) - flow.dyeAt(i - 1, j + 1), Rgb(1));
    const float light = 1 + glm::clamp(relief * slope, -0.3F, 0.45F);
    const Rgb dye = flow.dyeAt(i, j);
    const float strongest = glm::max(glm::max(dye.r, dye.g), glm::max(dye.b, 0.0F));
    row[i - 1] = Rgba(Rgb(0.02F, 0.025F, 0.05F) + light * 1.9F / (1 + 0.9F * strongest) * dye, 1);
  }
}

ImageLayer litDye(const tank::Flow& flow) {
  const int side = flow.size();
  ImageLayer image{flow.dye[0].inside(), side, side, std::vector<Rgba>(flow.dye[0].count()), side >= 128};
  for (int j = 1; j <= side; ++j)
    lightRow(flow, j, std::span(image.cells).subspan(std::size_t(side) * (j - 1), side));
  return image;
}

ImageLayer signedImage(const tank::Flow& flow, const Grid& grid, Ink above, Ink below) {
  // A pressure's mean pushes nothing. A sample of the cells shows it well enough.
  constexpr int every = 7;
  const int count = (sizeOf(grid.cells()) - 1) / every + 1;
  double sum = 0;
  double squares = 0;
  for (int k = 0; k < count; ++k) {
    const double value = grid.cells()[every * k];
    sum += value;
    squares += value * value;
  }
  const double mean = sum / count;
  const auto spread = float(std::sqrt(std::max(squares / count - mean * mean, 1e-12)));
  const Rgb warm(rgba(above));
  const Rgb cool(rgba(below));
  return imageOf(flow, [&](int i, int j) {
    const float value = grid(i, j) - float(mean);
    const float share = value / (spread + std::abs(value));
    return (std::abs(share) * (warm + cool) + share * (warm - cool)) / 2.0F;
  });
}

void drawTextures(const tank::Tank& m, TexturePanels& panels) {
  const tank::Flow& flow = m.flow();
  const Fluid& fluid = flow.fluid;
  const auto velocity = [&](int i, int j) {
    return Rgb(0.5F + 2.0F * fluid.velocity.at(i, j) / float(m.size), 0.5F);
  };
  panels.show(0, say("velocity"), Ink::Speed, imageOf(flow, velocity));
  panels.show(1, say("divergence"), Ink::Divergence,
              signedImage(flow, fluid.divergence, Ink::Divergence, Ink::Height));
  panels.show(2, say("pressure"), Ink::Pressure, signedImage(flow, fluid.pressure, Ink::Pressure, Ink::Pull));
  panels.show(3, say("dye"), Ink::Text, imageOf(flow, [&](int i, int j) { return flow.dyeAt(i, j); }));
}

}  // namespace

void drawGpuFluid(const tank::Tank& m, Scene& scene) {
  const tank::Flow& flow = m.flow();
  TexturePanels panels(scene, m.inspector ? 4 : 0);
  const Box world = flow.dye[0].inside();
  Canvas canvas(scene, scene.whole(), Mapping::containing(world, panels.main()));
  canvas.takePointer();
  canvas.image(litDye(flow));
  canvas.frame(world, 1, rgba(Ink::Faint));
  if (!m.inspector) return;
  canvas.ring(Vec2(m.pickedCell()), 4, rgba(Ink::Text, 0.7F));
  drawTextures(m, panels);
}

}  // namespace spindrift::further
