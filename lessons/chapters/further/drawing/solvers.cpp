#include "core/fluid/red_black.h"
#include "core/math/random.h"
#include "lessons/chapters/drift/drawing.h"
#include "lessons/chapters/further/drawing.h"

namespace spindrift::further {
namespace {

constexpr float gap = 12;
constexpr float headingRoom = 19;
constexpr float meterRoom = 44;
constexpr Vec2 leastSlice(90, 36);

// A picture finer than this shows no more at the size of a panel.
Grid thinned(const TunedFlow& m, int most, const std::function<float(int, int)>& value) {
  const int stride = std::max(m.columns / most, 1);
  Grid grid(m.columns / stride, m.rows / stride);
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) {
      // Two by two, so that the force's chequerboard cancels.
      const glm::ivec2 at = glm::min(glm::ivec2(i - 1, j - 1) * stride + 1, m.columns - 1);
      grid(i, j) =
          (value(at.x, at.y) + value(at.x + 1, at.y) + value(at.x, at.y + 1) + value(at.x + 1, at.y + 1)) / 4;
    }
  return grid;
}

// The middle of the palette is zero, and `scale` lies half way to either end.
ImageLayer signedImage(const Grid& grid, const Box& place, const Palette& palette, float scale) {
  ImageLayer image{place, grid.columns(), grid.rows(), {}, true};
  image.cells.reserve(grid.count());
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) {
      const float value = grid(i, j) / std::max(scale, 1e-6F);
      image.cells.emplace_back(palette.at(0.5F + 0.5F * value / std::sqrt(3 + value * value)), 1);
    }
  return image;
}

// Drift's lines, scattered so that their rows do not show.
void drawCurrent(Canvas& canvas, const TunedFlow& m) {
  constexpr int across = 26;
  const Box world = m.inside();
  const float spacing = world.size().x / across;
  StreakLayer lines;
  for (int k = 0; k < across * across; ++k) {
    const glm::ivec2 square(k % across, k / across);
    const Vec2 at = world.low + spacing * (Vec2(square) + Vec2(chance(1, 0, k), chance(1, 1, k)));
    const Vec2 v = m.fluid.velocity.sample(at);
    const float pace = std::tanh(2 * glm::length(v) / m.look.reference);
    const Vec2 reach = 2 * spacing * pace * unit(v);
    lines.streaks.push_back(
        {at - reach / 2.0F, reach, 1.5F / canvas.mapping().scale.x, Rgb(1), 0.6F, 0.4F + 0.5F * pace});
  }
  canvas.streaks(std::move(lines));
}

void drawFlow(const TunedFlow& m, Scene& scene, const Box& area) {
  static const Palette spins{{150, 70, 66}, {172, 72, 35}, {200, 75, 22}, {236, 55, 11},
                             {276, 48, 28}, {322, 52, 47}, {350, 85, 74}};
  const Velocity& v = m.fluid.velocity;
  const Box world = m.inside();
  Canvas canvas(scene, area, Mapping::containing(world, area));
  canvas.takePointer();
  if (m.look.shown == Shown::Curl && !m.fluid.solving) {
    const Grid curl = thinned(m, 128, [&](int i, int j) { return curlAt(v, i, j); });
    // Where nothing turns, rounding must not pass for eddies.
    canvas.image(signedImage(curl, world, spins, std::max(drift::rmsOf(curl), 1e-3F)));
  } else {
    drift::drawShownField(canvas, m);
  }
  drawCurrent(canvas, m);
  canvas.frame(world, 2, rgba(Ink::Faint));
  drawEdgedRing(canvas, Vec2(m.pickedCell()), 6, rgba(Ink::Text));
}

// The two sides of the Poisson equation, thinned, and the row of them that the picked cell is in.
struct Equation {
  Grid given;
  Grid left;
  float scale;
  int row;
};

Equation equationOf(const TunedFlow& m) {
  Grid given = thinned(m, 64, [&](int i, int j) { return m.fluid.divergence(i, j); });
  Grid left = thinned(m, 64, [&](int i, int j) { return residualAt(m.fluid, i, j, untraced); });
  const float scale = drift::rmsOf(given);
  const int row = (m.pickedCell().y - 1) * given.rows() / m.rows + 1;
  return {std::move(given), std::move(left), scale, row};
}

void drawMap(Scene& scene, const Box& box, const QString& title, const Grid& grid, const Equation& equation) {
  static const Palette signs{{190, 95, 80}, {208, 92, 58}, {224, 70, 33}, {232, 45, 10},
                             {345, 62, 34}, {10, 92, 60},  {38, 100, 76}};
  const Box place = grid.inside();
  Canvas canvas(scene, scene.whole(), Mapping::stretching(place, box));
  canvas.image(signedImage(grid, place, signs, 0.8F * equation.scale));
  canvas.line({place.low.x, equation.row}, {place.high.x, equation.row}, 1, rgba(Ink::Text, 0.6F),
              Shape::Dashed);
  canvas.frame(place, 1, rgba(Ink::Faint));
  scene.labels.push_back({box.at({0, 1}) + Vec2(0, 11), title, Ink::Divergence, Align::Left});
}

// Along the maps' dashed line. The residual is the shaded gap between the line and the dots.
void drawSlice(Scene& scene, const Box& box, const Equation& equation) {
  std::vector<Vec2> wanted;
  std::vector<Vec2> found;
  float reach = std::max(equation.scale, 1e-6F);
  for (int i = 1; i <= equation.given.columns(); ++i) {
    wanted.emplace_back(i, equation.given(i, equation.row));
    found.push_back(wanted.back() - Vec2(0, equation.left(i, equation.row)));
    reach = std::max({reach, std::abs(wanted.back().y), std::abs(found.back().y)});
  }
  Canvas flat(scene, scene.whole());
  flat.fill(box, rgba(0x10141d));
  flat.label({box.at({1, 0.72F}) - Vec2(18, 0), "D", Ink::Divergence});
  flat.label({box.at({1, 0.28F}) - Vec2(18, 0), "∇²p", Ink::Pressure});
  const Box range{{1, -reach}, {wanted.back().x, reach}};
  Canvas canvas(scene, box, Mapping::stretching(range, {box.low + 5.0F, box.high - Vec2(38, 5)}));
  const Rgba shade = rgba(Ink::Divergence, 0.3F);
  for (int k = 1; k < sizeOf(wanted); ++k)
    canvas.triangles(std::array<Corner, 6>{{{wanted[k - 1], shade},
                                            {wanted[k], shade},
                                            {found[k], shade},
                                            {wanted[k - 1], shade},
                                            {found[k], shade},
                                            {found[k - 1], shade}}});
  canvas.line(range.at({0, 0.5F}), range.at({1, 0.5F}), 1, rgba(Ink::Faint));
  canvas.path(wanted, 1.8F, rgba(Ink::Divergence));
  // Dots, so that both show where they agree.
  for (int k = 0; k < sizeOf(found); k += sizeOf(found) / 32) canvas.dot(found[k], 2.3F, rgba(Ink::Pressure));
}

// A cell of the meter for each digit.
void drawDigits(const TunedFlow& m, Scene& scene, const Box& area, double residual) {
  constexpr int mostDigits = 6;
  const float digits = residual > 0 ? std::clamp(float(-std::log10(residual)), 0.0F, float(mostDigits)) : 0;
  const Ink ink = digits < 3 ? Ink::Divergence : Ink::Pull;
  const Box bar{area.low, {area.high.x + 3, area.low.y + 12}};
  Canvas canvas(scene, scene.whole());
  for (int k = 0; k < mostDigits; ++k) {
    const Box cell{bar.at({float(k) / mostDigits, 0}), bar.at({float(k + 1) / mostDigits, 1}) - Vec2(3, 0)};
    canvas.fill(cell, rgba(Ink::Faint, 0.6F));
    canvas.fill({cell.low, cell.at({std::clamp(digits - float(k), 0.0F, 1.0F), 1})}, rgba(ink));
  }
  const float line = bar.high.y + 12;
  canvas.label({{area.low.x, line}, say("correct digits: %1").arg(decimals(digits, 1)), ink, Align::Left});
  if (area.size().x < 260) return;
  const QString sweeps =
      m.kind == Solver::Fast ? say("no sweeps") : say("sweeps: %1").arg(m.solver.pressureSweeps);
  canvas.label({{area.high.x, line}, sweeps, Ink::Pressure, Align::Right});
}

// What the last projection was given, and what it left unsolved, to one scale.
void drawResidual(const TunedFlow& m, Scene& scene, const Box& aside) {
  const Equation equation = equationOf(m);
  const double residual = relativeResidual(m.fluid);
  const float side =
      std::max(std::min((aside.size().x - gap) / 2, aside.size().y - headingRoom - meterRoom), 8.0F);
  const float floor = aside.high.y - headingRoom - side;
  const Vec2 first(aside.low.x, floor);
  const Vec2 second = first + Vec2(side + gap, 0);
  drawMap(scene, {first, first + side}, say("to be solved"), equation.given, equation);
  drawMap(scene, {second, second + side}, say("left unsolved"), equation.left, equation);
  if (residual > 0) {
    const int places = residual > 0.1 ? 0 : residual > 0.001 ? 1 : 3;
    scene.labels.push_back({second + Vec2(side / 2, 14), decimals(100 * residual, places) + '%', Ink::Text,
                            Align::Centre, Face::Numbers, true});
  }
  const Box below{aside.low + Vec2(0, meterRoom), {aside.high.x, floor - gap}};
  const Box beside{second + Vec2(side + gap, 0), {aside.high.x, floor + side}};
  if (below.size().y > leastSlice.y)
    drawSlice(scene, below, equation);
  else if (beside.size().x > leastSlice.x)
    drawSlice(scene, beside, equation);
  drawDigits(m, scene, aside, residual);
}

}  // namespace

void drawSolvers(const TunedFlow& model, Scene& scene) {
  const Box stage = scene.stage();
  const Vec2 size = stage.size();
  if (size.x > 1.15F * size.y) {
    const float side = std::max(std::min(size.y, 0.52F * size.x), 20.0F);
    const Box both = Box::around(stage.centre(), Vec2(std::min(size.x, 2.15F * side), side) / 2.0F);
    drawFlow(model, scene, {both.low, both.low + side});
    scene.aside = Box{both.low + Vec2(side + gap + 4, 0), both.high};
  } else {
    const float side = std::max(std::min(size.x, 0.54F * size.y), 20.0F);
    const Vec2 low(stage.centre().x - side / 2, stage.high.y - side);
    drawFlow(model, scene, {low, low + side});
    scene.aside = Box{stage.low, {stage.high.x, low.y - gap / 2}};
  }
  drawResidual(model, scene, *scene.aside);
}

}  // namespace spindrift::further
