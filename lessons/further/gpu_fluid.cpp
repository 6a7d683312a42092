#include "lessons/drift/recipes.h"
#include "lessons/further/gpu_recipes.h"
#include "lessons/further/gpu_shared.h"

namespace spindrift::further {
namespace {

using tank::Flow;
using tank::Tank;
using TankRecipe = Recipe<Tank>;

// Of every cell, or of as many as `most` a side.
template <class ColourAt>
ImageLayer imageOf(const Flow& flow, int most, ColourAt colourAt) {
  const int side = std::min(flow.size(), most);
  ImageLayer image{flow.dye[0].inside(), side, side, {}, flow.size() >= 128};
  image.cells.reserve(static_cast<std::size_t>(side) * side);
  const auto cell = [&](int k) { return 1 + (2 * k + 1) * flow.size() / (2 * side); };
  for (int j = 0; j < side; ++j)
    for (int i = 0; i < side; ++i) image.cells.emplace_back(colourAt(cell(i), cell(j)), 1);
  return image;
}

// Thin dye is brightened, and lit from the upper left as if it had a thickness.
Rgb litDye(const Flow& flow, int i, int j) {
  const float slope = glm::dot(flow.dyeAt(i + 1, j - 1) - flow.dyeAt(i - 1, j + 1), Rgb(1));
  const float light = 1 + std::clamp(0.0025F * float(flow.size()) * slope, -0.3F, 0.45F);
  const Rgb dye = flow.dyeAt(i, j);
  const float strongest = std::max({dye.r, dye.g, dye.b, 0.0F});
  return Rgb(0.02F, 0.025F, 0.05F) + light * 1.9F * dye / (1 + 0.9F * strongest);
}

ImageLayer signedImage(const Flow& flow, const Grid& grid, Ink above, Ink below) {
  // A pressure's mean pushes nothing.
  double sum = 0;
  double squares = 0;
  for (const double value : grid.cells()) {
    sum += value;
    squares += value * value;
  }
  const double mean = sum / sizeOf(grid.cells());
  const double spread = std::sqrt(std::max(squares / sizeOf(grid.cells()) - mean * mean, 1e-12));
  const Rgb warm(rgba(above));
  const Rgb cool(rgba(below));
  return imageOf(flow, 128, [&](int i, int j) {
    const auto value = float((grid(i, j) - mean) / spread);
    return (value > 0 ? warm : cool) * std::abs(value) / (1 + std::abs(value));
  });
}

void drawTextures(const Tank& m, TexturePanels& panels) {
  const Flow& flow = m.flow();
  const Fluid& fluid = flow.fluid;
  const auto velocity = [&](int i, int j) {
    return Rgb(0.5F + 2.0F * fluid.velocity.at(i, j) / float(m.size), 0.5F);
  };
  panels.show(0, say("velocity"), Ink::Speed, imageOf(flow, 128, velocity));
  panels.show(1, say("divergence"), Ink::Divergence,
              signedImage(flow, fluid.divergence, Ink::Divergence, Ink::Height));
  panels.show(2, say("pressure"), Ink::Pressure, signedImage(flow, fluid.pressure, Ink::Pressure, Ink::Pull));
  panels.show(3, say("dye"), Ink::Text, imageOf(flow, 128, [&](int i, int j) { return flow.dyeAt(i, j); }));
}

void draw(const Tank& m, Scene& scene) {
  const Flow& flow = m.flow();
  TexturePanels panels(scene, m.inspector ? 4 : 0);
  const Box world = flow.dye[0].inside();
  Canvas canvas(scene, scene.whole(), Mapping::containing(world, panels.main()));
  canvas.takePointer();
  canvas.image(imageOf(flow, m.size, [&](int i, int j) { return litDye(flow, i, j); }));
  canvas.frame(world, 1, rgba(Ink::Faint));
  if (!m.inspector) return;
  canvas.ring(Vec2(m.pickedCell()), 4, rgba(Ink::Text, 0.7F));
  drawTextures(m, panels);
}

void addSolverParameters(TankRecipe& r) {
  // These mean just what they did in Drift.
  drift::DriftRecipe drift = drift::projection();
  r.parameter(drift.edit("pressure_sweeps"), &Tank::pressureSweeps);
  r.parameter(drift.edit("force"), &Tank::force);
  r.parameter(drift.edit("dt"), &Tank::dt);
  r.parameter(drift.edit("damping"), &Tank::damping);
  r.parameter(drift.edit("diffusion"), &Tank::diffusion);
  r.parameter(drift.edit("diffusion_sweeps"), &Tank::diffusionSweeps);
  r.parameter(drift.edit("pick"), &Tank::pick);
  r.edit("pressure_sweeps").help = "Passes of the pressure shader in each frame.";
  r.edit("diffusion_sweeps").help = "Passes of the diffusion shader in each frame.";
  r.edit("diffusion").logFrom = 1e-6;
  r.edit("force").help =
      "How hard the jets push. At 16, one second of pushing adds a speed of one tank width a second.";
  r.defaults({{"pressure_sweeps", 20},
              {"force", 70},
              {"dt", 1.0 / 60},
              {"damping", 0.999},
              {"diffusion", 1e-5},
              {"diffusion_sweeps", 2},
              {"pick", 128 * 256 + 128}});
}

void addParameters(TankRecipe& r) {
  r.parameter({.id = "size",
               .label = "Size",
               .help = "Cells along each side, and so texels.",
               .initial = 256,
               .min = 32,
               .max = 512,
               .logFrom = 32},
              &Tank::size);
  offerDevices(r, &Tank::flows);
  addSolverParameters(r);
  r.parameter({.id = "warm",
               .label = "Warm start",
               .help = "The sweeps start from the last frame's pressure, instead of from zero.",
               .initial = 1},
              &Tank::warm);
  r.parameter({.id = "method",
               .label = "On the CPU",
               .help = "For the pressure. The GPU has no choice: it always uses Jacobi's method.",
               .choices = {{"jacobi", "Jacobi"}, {"gauss-seidel", "Gauss-Seidel"}}},
              &Tank::method);
  r.parameter({.id = "fade",
               .label = "Fade",
               .help = "The rate at which dye fades, per second.",
               .initial = 0.1,
               .max = 2,
               .logFrom = 0.01},
              &Tank::fade);
  r.parameter({.id = "start_swirl",
               .label = "First swirl",
               .help = "The speed of the four whirls of frame 0, in widths of the tank a second.",
               .initial = 0.2,
               .max = 0.6,
               .scope = Scope::Start},
              &Tank::swirl);
}

std::vector<Diagram> diagrams() {
  return {{.title = "The jets push",
           .drawn = {{"push", "push", Ink::Spring}, {"fluid.velocity.at(i, j)", "new v", Ink::Speed}}},
          {Diagram::Kind::Stencil,
           "Four neighbours' pressures",
           {{"p(i - 1, j)", "west", Ink::Pressure},
            {"p(i + 1, j)", "east", Ink::Pressure},
            {"p(i, j - 1)", "south", Ink::Pressure},
            {"p(i, j + 1)", "north", Ink::Pressure},
            {"next", "new p", Ink::Spring}},
           {{"fluid.divergence(i, j)", "divergence", Ink::Divergence}}},
          {Diagram::Kind::Weights,
           "The dye, traced back",
           {{"Vec2(i, j)", "cell"}},
           {{"v.at(i, j)", "v", Ink::Speed}, {"source", "from", Ink::Spring}}}};
}

void addPhases(TankRecipe& r) {
  using drift::fluidCode;
  const auto own = [](const char* name) { return SnippetName{"core/tank/flow.cpp", name}; };
  r.phase(
      {"gpu-step",
       {passCode("tank_jacobi.frag"),
        {"core/tank/passes.cpp", "passes"},
        passCode("tank_cells.glsl", "walls"),
        passCode("tank_stir.frag"),
        passCode("tank_diffuse.frag"),
        passCode("tank_advect.frag"),
        passCode("tank_divergence.frag"),
        passCode("tank_subtract.frag"),
        passCode("tank_carry.frag")}},
      [](Tank& m, Turn turn) { stepOnGpu(m.flows.forGpu(turn.round), m.step(), turn.round, *turn.gpu); },
      [](const Tank& m) { return m.flows.onGpu() ? gpuRoundsOf(m.step(), m.size) : 0; });
  r.phase(
      {"cpu-step",
       {own("jacobi"),
        own("stir"),
        own("diffuse"),
        fluidCode("advect", "advect"),
        {"core/math/grid.h", "bilinear"},
        fluidCode("project", "measure-divergence"),
        {"core/fluid/fluid.h", "divergence-at"},
        fluidCode("project", "pressure-sweep"),
        fluidCode("project", "subtract-gradient"),
        fluidCode("force", "damp"),
        own("carry")},
       diagrams()},
      [](Tank& m, Turn turn, auto trace) { stepRound(m.flows.forCpu(), m.step(), turn.round, trace); },
      [](const Tank& m) { return m.flows.usesCpu() ? roundsOf(m.step()) : 0; });
  r.drawingCode = {pingPongCode()};
  r.newCode = "gpu-step";
}

// `gridIn` finds one grid of a flow, whether or not that is const.
FieldAccess<Tank> accessTo(auto gridIn) {
  return {[=](const Tank& m) { return drift::tableOf(gridIn(m.flow())); },
          [=](Tank& m, const Table& table) {
            auto value = table.values.begin();
            for (int j = 1; j <= table.rows; ++j)
              for (int i = 1; i <= table.columns; ++i) gridIn(m.flows.shown)(i, j) = float(*value++);
            m.flows.shown.applyAllWalls();
            m.flows.dropTwin();
          }};
}

void addReadings(TankRecipe& r) {
  r.observable({"height", "vy", Ink::Height},
               [](const Tank& m) { return m.flow().fluid.velocity.y(m.pickedCell().x, m.pickedCell().y); });
  r.observable({"energy", "mean ½|v|²"}, [](const Tank& m) { return meanEnergy(m.flow().fluid.velocity); });
  r.observable({"difference", "largest |GPU − CPU|", Ink::Spring}, tank::largestDifference);
  r.observable({"divergence", "RMS divergence", Ink::Divergence},
               [](const Tank& m) { return rmsDivergence(m.flow().fluid.velocity); });
  r.observable({"dye", "mean dye", Ink::Pull}, [](const Tank& m) { return meanDye(m.flow()); });
  r.field({"vx"}, accessTo([](auto& flow) -> auto& { return flow.fluid.velocity.x; }));
  r.field({"vy"}, accessTo([](auto& flow) -> auto& { return flow.fluid.velocity.y; }));
  r.field({"pressure"}, accessTo([](auto& flow) -> auto& { return flow.fluid.pressure; }));
  const std::array names{"red", "green", "blue"};
  for (int k = 0; k < sizeOf(names); ++k)
    r.field({names[k]}, accessTo([k](auto& flow) -> auto& { return flow.dye[k]; }));
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy"}}, {"Difference", {"difference"}}};
  r.pickAt = [](const Tank& m, Vec2 at) {
    const glm::ivec2 cell = nearestCell(m.flow().dye[0], at) - 1;
    return cell.x + m.size * cell.y;
  };
  r.pickCount = [](const Tank& m) { return m.size * m.size; };
  r.pickPlace = [](const Tank& m) { return Vec2(m.pickedCell()); };
  r.pickName = [](const Tank& m) { return say("cell (%1, %2)").arg(m.pickedCell().x).arg(m.pickedCell().y); };
  r.whyBlownUp = [](const Tank&) {
    return say(
        "The pressure has fallen too far behind the flow, and a cell has passed a million cells a second.");
  };
}

}  // namespace

TankRecipe gpuFluid() {
  TankRecipe r;
  r.become("further/gpu-fluid", "Every field a texture, and every sweep a picture drawn.");
  r.hint = "Drag to stir  ·  Shift-click to inspect a cell";
  r.pointerUse = PointerUse::Drags;
  addParameters(r);
  r.featured = {"device", "twin", "size", "pressure_sweeps", "warm"};
  const auto grid = [](const char* id, Phrase label, const char* size, const char* sweeps) {
    return Preset{id, label, {{"size", size}, {"pressure_sweeps", sweeps}}};
  };
  r.presets = {grid("coarse", "Coarse", "128", "20"), grid("classic", "Classic", "256", "20"),
               grid("fine", "Fine", "512", "60")};
  addPhases(r);
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Tank& m, const Arguments& with) { drag(m, Pointer::from(with)); });
  addReadings(r);
  r.draw = draw;
  r.openingFrame = 12;
  return r;
}

}  // namespace spindrift::further
