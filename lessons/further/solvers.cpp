#include "lessons/further/solvers.h"

#include "core/fluid/red_black.h"
#include "lessons/drift/drawing.h"

namespace spindrift::further {
namespace {

using namespace drift;

constexpr float mostDigits = 6;

double correctDigits(const Drift& m) {
  return -std::log10(std::clamp(relativeResidual(m.fluid), 1e-8, 1e8));
}

// A picture finer than this shows no more at the size of an inset.
Grid thinned(const Drift& m, int most, const std::function<float(int, int)>& value) {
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

void drawMap(Scene& scene, const Box& area, const QString& title, const Grid& grid, float scale) {
  Canvas canvas(scene, scene.whole(),
                Mapping::containing(grid.inside(), {area.low, area.high - Vec2(0, 18)}));
  canvas.fill(grid.inside(), rgba(0x10141d));
  drawSigned(canvas, grid, scale, Ink::Divergence, Ink::Height);
  canvas.frame(grid.inside(), 1, rgba(Ink::Faint));
  canvas.label({canvas.nudged(grid.inside().at({0, 1}), {0, 10}), title, Ink::Divergence, Align::Left});
}

void drawDigits(const Drift& m, Scene& scene, const Box& area) {
  Canvas canvas(scene, scene.whole());
  const double residual = relativeResidual(m.fluid);
  const float digits = residual > 0 ? std::clamp(float(-std::log10(residual)), 0.0F, mostDigits) : 0;
  const Box bar{area.low + Vec2(0, 18), {area.high.x, area.low.y + 26}};
  canvas.fill(bar, rgba(Ink::Faint, 0.6F));
  canvas.fill({bar.low, bar.at({std::max(digits / mostDigits, 0.01F), 1})},
              rgba(digits < 3 ? Ink::Divergence : Ink::Pull));
  for (int digit = 0; digit <= 6; ++digit)
    canvas.label({bar.at({float(digit) / mostDigits, 0}) - Vec2(0, 10), QString::number(digit), Ink::Muted,
                  Align::Centre, Face::Numbers});
  canvas.label({bar.at({0, 1}) + Vec2(0, 12), say("correct digits"), Ink::Text, Align::Left});
  canvas.label({bar.high + Vec2(0, 12), decimals(digits, 1), Ink::Text, Align::Right, Face::Numbers});
}

// What the last projection was given, and what it left unsolved, to one scale.
void drawResidual(const Drift& m, Scene& scene, const Box& aside) {
  constexpr float meterHeight = 56;
  const Box maps{aside.low + Vec2(0, meterHeight), aside.high};
  const bool wide = maps.size().x > maps.size().y;
  const Grid given = thinned(m, 64, [&](int i, int j) { return m.fluid.divergence(i, j); });
  const Grid left = thinned(m, 64, [&](int i, int j) { return residualAt(m.fluid, i, j, untraced); });
  const float scale = 1.2F * rmsOf(given);
  drawMap(scene, (wide ? Box{maps.low, maps.at({0.5F, 1})} : Box{maps.at({0, 0.5F}), maps.high}).grown(-3),
          say("to be solved"), given, scale);
  drawMap(scene, (wide ? Box{maps.at({0.5F, 0}), maps.high} : Box{maps.low, maps.at({1, 0.5F})}).grown(-3),
          say("left unsolved"), left, scale);
  drawDigits(m, scene, aside.grown(-6));
}

void draw(const Drift& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  Canvas field = gridCanvas(m, scene, panels.field);
  field.takePointer();
  const Velocity& v = m.fluid.velocity;
  if (m.look.shown == Shown::Curl && !m.fluid.solving) {
    const Grid curl = thinned(m, 128, [&](int i, int j) { return curlAt(v, i, j); });
    Canvas coarse(scene, scene.whole(),
                  Mapping::stretching(curl.inside(), {field.mapping().toScene(v.x.inside().low),
                                                      field.mapping().toScene(v.x.inside().high)}));
    for (int coat = 0; coat < 2; ++coat) drawSigned(coarse, curl, 2 * rmsOf(curl), Ink::Drag, Ink::Pull);
  } else {
    drawShownField(field, m);
  }
  drawArrows(field, v, m.look.reference, Ink::Text);
  field.frame(v.x.inside(), 1, rgba(Ink::Faint));
  field.ring(Vec2(m.pickedCell()), 7, rgba(Ink::Text));
  drawResidual(m, scene, panels.aside);
}

void addParameters(DriftRecipe& r) {
  r.drop({"columns", "rows", "walls", "scheme", "transport", "order"});
  r.blank.fluid.walls = Walls::On;
  r.parameter({.id = "solver",
               .label = "Solver",
               .help = "Sweeps in reading order, sweeps by colour, or a direct solve with every phase tuned "
                       "for the processor.",
               .initial = static_cast<int>(Solver::Fast),
               .choices = {{"gauss-seidel", "Gauss-Seidel"}, {"red-black", "Red-black"}, {"fast", "Fast"}}},
              &Drift::solver, &SolverSettings::kind);
  r.parameter({.id = "size",
               .label = "Cells a side",
               .help = "The grid is square.",
               .initial = 2,
               .choices = {{"32", "32"}, {"64", "64"}, {"128", "128"}, {"256", "256"}, {"512", "512"}}},
              &Drift::doublings);
  r.parameter({.id = "advection",
               .label = "Advection",
               .help = "One trace back, or MacCormack's correction of it.",
               .choices = {{"semi-lagrangian", "Semi-Lagrangian"}, {"maccormack", "MacCormack"}}},
              &Drift::solver, &SolverSettings::advection);
  r.edit("pressure_sweeps").help = "Passes in each projection. The fast solver makes none.";
}

}  // namespace

DriftRecipe solvers() {
  DriftRecipe r = projection();
  r.become("further/solvers", "Solve the pressure outright, and in a fraction of the time.");
  addParameters(r);
  r.defaults({{"force", 160},
              {"noise_scale", 0.035},
              {"diffusion", 0.0002},
              {"brush", 6},
              {"reference", 70},
              {"pick", 70 * 128 + 60}});
  r.featured = {"solver", "size", "pressure_sweeps", "advection"};
  const auto preset = [](const char* id, Phrase label, const char* solver, const char* size,
                         const char* sweeps) {
    return Preset{id, label, {{"solver", solver}, {"size", size}, {"pressure_sweeps", sweeps}}};
  };
  r.presets = {preset("classic", "Classic", "gauss-seidel", "128", "18"),
               preset("patient", "Patient", "red-black", "128", "500"),
               preset("fast", "Fast", "fast", "128", "18"), preset("fine", "Fine", "fast", "512", "18")};
  useSolvers(r);
  r.drawingCode = {{"residual", {fluidCode("red_black", "residual")}}};
  r.traceAlso("residual",
              [](const Drift& m, Traced trace) { residualAt(m.fluid, m.watched().i, m.watched().j, trace); },
              {{Diagram::Kind::Stencil,
                "Is it solved?",
                {{"p(i - 1, j)", "west", Ink::Pressure},
                 {"p(i + 1, j)", "east", Ink::Pressure},
                 {"p(i, j - 1)", "south", Ink::Pressure},
                 {"p(i, j + 1)", "north", Ink::Pressure},
                 {"here", "p", Ink::Pressure}},
                {{"fluid.divergence(i, j)", "divergence", Ink::Divergence}, {"residual", "residual"}}}});
  r.newCode = "fast-project";
  r.observable({"residual", "residual", Ink::Divergence},
               [](const Drift& m) { return relativeResidual(m.fluid); });
  r.observable({"digits", "correct digits", Ink::Pull}, correctDigits);
  r.plots.push_back({"Residual for the time spent", {"residual"}, "ms.frame"});
  r.without = {"Gauss-Seidel sweeps", {{"solver", "gauss-seidel"}}};
  r.draw = draw;
  r.openingFrame = 420;
  return r;
}

}  // namespace spindrift::further
