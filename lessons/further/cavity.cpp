#include "core/fluid/diffuse.h"
#include "core/fluid/project.h"
#include "lessons/drift/drawing.h"
#include "lessons/further/flow.h"

namespace spindrift::further {
namespace {

using drift::DriftRecipe;
using drift::fluidCode;

constexpr Ink uInk = Ink::Spring;
constexpr Ink vInk = Ink::Pull;

double crossings(const Drift& m) {
  return double(m.steps) * Cavity::dt / m.cavity.size;
}

bool isPublished(const Drift& m) {
  return m.cavity.reynolds == publishedReynolds;
}

// Where the stream function is lowest, as a share of the box: the eye of the main eddy.
Vec2 eyeOf(const Drift& m) {
  const Grid stream = streamFunction(m.fluid.velocity);
  glm::ivec2 eye(m.columns / 2, m.rows);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i)
      if (stream(i, j) < stream(eye.x, eye.y)) eye = {i, j};
  return (Vec2(eye) - 0.5F) / float(m.columns);
}

void drawSpeed(Canvas& canvas, const Velocity& v) {
  static const Palette palette{{230, 50, 6}, {232, 62, 20}, {214, 78, 36}, {190, 80, 48}, {168, 75, 80}};
  ImageLayer image{v.x.inside(), v.columns(), v.rows(), {}, true};
  image.cells.reserve(v.x.count());
  for (int j = 1; j <= v.rows(); ++j)
    for (int i = 1; i <= v.columns(); ++i)
      image.cells.emplace_back(palette.at(std::sqrt(glm::length(v.at(i, j)))), 1);
  canvas.image(std::move(image));
}

// Marching squares, in the square of `stride` cells above and to the right of `low`.
void drawContourIn(Canvas& canvas, const Grid& grid, glm::ivec2 low, int stride, float level) {
  const glm::ivec2 high = glm::min(low + stride, grid.columns());
  const std::array<glm::ivec2, 4> corners{low, {high.x, low.y}, high, {low.x, high.y}};
  std::array<Vec2, 4> cuts{};
  int count = 0;
  for (int k = 0; k < 4; ++k) {
    const glm::ivec2 from = corners[k];
    const glm::ivec2 to = corners[(k + 1) % 4];
    const float a = grid(from.x, from.y) - level;
    const float b = grid(to.x, to.y) - level;
    if ((a < 0) != (b < 0)) cuts[count++] = glm::mix(Vec2(from), Vec2(to), a / (a - b));
  }
  for (int k = 0; k + 1 < count; k += 2) canvas.line(cuts[k], cuts[k + 1], 1, rgba(0x9cc4ff, 0.4F));
}

void drawStreamlines(Canvas& canvas, const Velocity& v) {
  const Grid stream = streamFunction(v);
  const int stride = std::max(v.columns() / 32, 1);
  const auto drawContour = [&](float level, int rows) {
    for (int j = 1; j < rows; j += stride)
      for (int i = 1; i < v.columns(); i += stride) drawContourIn(canvas, stream, {i, j}, stride, level);
  };
  for (const float level :
       {-0.19F, -0.15F, -0.115F, -0.095F, -0.08F, -0.06F, -0.04F, -0.022F, -0.01F, -0.003F})
    drawContour(level, v.rows());
  // The corner eddies. Near the lid the sum from the floor is too rough for levels so faint.
  for (const float level : {0.00005F, 0.0005F}) drawContour(level, v.rows() / 2);
}

void drawSpecks(Canvas& canvas, const Tracers& tracers) {
  for (const Tracer& tracer : tracers.all) {
    const float life =
        std::min(float(std::min(Tracer::lifetime - tracer.age, tracer.trail.size())) / 30, 1.0F);
    if (tracer.trail.size() > 12)
      canvas.line(tracer.trail.ago(12), tracer.position, 1.4F, rgba(Ink::Text, 0.4F * life));
    canvas.dot(tracer.position, 1.5F, rgba(Ink::Text, 0.9F * life));
  }
}

// A belt whose arrows move with the lid.
void drawLid(Scene& scene, const Box& box, const Drift& m) {
  constexpr int arrows = 8;
  const Box belt{box.at({0, 1}), box.high + Vec2(0, 13)};
  Canvas canvas(scene, belt);
  canvas.fill(belt, rgba(0x2a3040));
  const auto shift = float(std::fmod(crossings(m) * arrows, 1.0));
  for (int k = -1; k <= arrows; ++k) {
    const Vec2 at = belt.at({(float(k) + shift) / arrows, 0.5F});
    canvas.arrow(at, at + Vec2(18, 0), 2, rgba(Ink::Text));
  }
}

void drawBox(const Drift& m, Scene& scene, const Box& box) {
  const Box world = m.view();
  Canvas canvas(scene, box, Mapping::containing(world, box));
  canvas.takePointer();
  if (m.fluid.solving)
    drift::drawShownField(canvas, m);
  else
    drawSpeed(canvas, m.fluid.velocity);
  drawStreamlines(canvas, m.fluid.velocity);
  drawSpecks(canvas, m.tracers);
  canvas.line(world.at({0.5F, 0}), world.at({0.5F, 1}), 1.4F, rgba(uInk), Shape::Dashed);
  canvas.line(world.at({0, 0.5F}), world.at({1, 0.5F}), 1.4F, rgba(vInk), Shape::Dashed);
  canvas.frame(world, 3, rgba(Ink::Faint));
  canvas.ring(Vec2(m.pickedCell()), 5, rgba(Ink::Text, 0.8F));
  canvas.label({canvas.nudged(world.low, {9, 13}), say("t = %1").arg(decimals(crossings(m), 1)), Ink::Text,
                Align::Left, Face::Numbers, true});
  drawLid(scene, box, m);
}

struct Profile {
  QString title;
  Ink ink;
  float (*ours)(const Velocity&, float);
  std::span<const Station> published;
  // The chart spans at least these velocities.
  float lowest;
  float highest;
};

void drawProfile(const Drift& m, Scene& scene, const Box& area, const Profile& profile) {
  const Box chart{area.low, area.high - Vec2(0, 19)};
  Canvas flat(scene, scene.whole());
  flat.fill(chart, rgba(0x10141d));
  flat.label({area.at({0, 1}) - Vec2(0, 8), profile.title, profile.ink, Align::Left});
  constexpr int pieces = 64;
  std::vector<Vec2> curve;
  curve.reserve(pieces + 1);
  Box range{{0, profile.lowest}, {1, profile.highest}};
  for (int k = 0; k <= pieces; ++k) {
    const float velocity = profile.ours(m.fluid.velocity, float(k) / pieces);
    curve.emplace_back(float(k) / pieces, velocity);
    range = {glm::min(range.low, curve.back()), glm::max(range.high, curve.back())};
  }
  Canvas canvas(scene, chart, Mapping::stretching(range, chart.grown(-6)));
  canvas.line({0, 0}, {1, 0}, 1, rgba(Ink::Faint));
  canvas.label({canvas.nudged(range.at({0, 1}), {0, -6}), decimals(range.high.y, 2), Ink::Muted, Align::Left,
                Face::Numbers});
  canvas.label(
      {canvas.nudged(range.low, {0, 5}), decimals(range.low.y, 2), Ink::Muted, Align::Left, Face::Numbers});
  canvas.path(curve, 2.2F, rgba(profile.ink));
  for (const auto& [place, velocity] : profile.published)
    canvas.ring({place, velocity}, 3.6F, rgba(Ink::Text, isPublished(m) ? 1 : 0.35F));
}

void drawProfiles(const Drift& m, Scene& scene, const Box& aside) {
  const Box charts{aside.low + Vec2(0, 38), aside.high};
  const bool wide = charts.size().x > 1.9F * charts.size().y;
  const Box first = wide ? Box{charts.low, charts.at({0.49F, 1})} : Box{charts.at({0, 0.51F}), charts.high};
  const Box second = wide ? Box{charts.at({0.51F, 0}), charts.high} : Box{charts.low, charts.at({1, 0.49F})};
  drawProfile(m, scene, first, {say("vx, from floor to lid"), uInk, uAtHeight, publishedU, -0.4F, 1});
  drawProfile(m, scene, second, {say("vy, from left to right"), vInk, vAtWidth, publishedV, -0.3F, 0.25F});
  Canvas flat(scene, scene.whole());
  flat.ring(aside.low + Vec2(5, 24), 3.6F, rgba(Ink::Text));
  flat.label({aside.low + Vec2(15, 24), say("published, for Re = 100"), Ink::Text, Align::Left});
  flat.label({aside.low + Vec2(0, 6),
              say("largest gap %1").arg(decimals(publishedError(m.fluid.velocity), 3)),
              isPublished(m) ? Ink::Divergence : Ink::Muted, Align::Left, Face::Numbers});
}

void draw(const Drift& m, Scene& scene) {
  constexpr float gap = 16;
  constexpr float lid = 13;
  const Box stage = scene.stage();
  const Vec2 size = stage.size();
  if (size.x > 1.2F * size.y) {
    const float side = std::max(std::min(size.y - lid, 0.6F * size.x), 20.0F);
    const float width = std::min(size.x, 2.2F * side);
    const Vec2 low = stage.centre() - Vec2(width, side + lid) / 2.0F;
    drawBox(m, scene, {low, low + side});
    scene.aside = Box{low + Vec2(side + gap, 0), low + Vec2(width, side + lid)};
  } else {
    const float side = std::max(std::min(size.x, 0.62F * size.y - lid), 20.0F);
    const Vec2 low(stage.centre().x - side / 2, stage.high.y - lid - side);
    drawBox(m, scene, {low, low + side});
    scene.aside = Box{stage.low, {stage.high.x, low.y - gap / 2}};
  }
  drawProfiles(m, scene, *scene.aside);
}

// The earlier kernels leave slippery walls behind them.
void restoreWalls(Drift& m) {
  holdWalls(m.fluid.velocity, m.cavity.noSlip, untraced);
}

void addProjection(DriftRecipe& r, const char* id) {
  r.phase(
      {id,
       {fluidCode("cavity", "warm-start"),
        fluidCode("project", "pressure-sweep"),
        fluidCode("project", "subtract-gradient"),
        fluidCode("project", "measure-divergence"),
        {"core/fluid/fluid.h", "divergence-at"}},
       drift::projectDiagrams()},
      [](Drift& m, Turn turn, auto trace) {
        if (turn.round == 0 && m.cavity.warmStart)
          resumeProjection(m.fluid, m.cavity.otherPressure, trace);
        else
          projectRound(m.fluid, turn.round, m.solver.pressureSweeps, trace);
        if (!m.fluid.solving) restoreWalls(m);
      },
      [](const Drift& m) { return projectionRounds(m.solver.pressureSweeps); });
}

void addPhases(DriftRecipe& r) {
  r.clearPhases();
  r.phase({"walls",
           {fluidCode("cavity", "no-slip")},
           {{.title = "Under the lid, in this column",
             .drawn = {{"ghost", "ghost", Ink::Spring}, {"lid", "lid"}, {"cell", "top cell", Ink::Speed}}}}},
          [](Drift& m, Turn, auto trace) {
            holdWalls(m.fluid.velocity, m.cavity.noSlip, trace.watching({m.pickedCell().x}));
          });
  r.phase(
      {"diffuse", {fluidCode("diffuse", "diffuse")}, {drift::diffuseDiagram()}},
      [](Drift& m, Turn turn, auto trace) {
        diffuseSweep(m.fluid, m.diffusionNumber(), turn.round, trace);
        restoreWalls(m);
      },
      [](const Drift& m) { return m.solver.diffusionSweeps; });
  addProjection(r, "project");
  drift::addAdvectionChoice(r);
  addProjection(r, "reproject");
  r.phase({"trace", {fluidCode("tracers", "tracers")}},
          [](Drift& m, Turn) { carryTracers(m.tracers, m.fluid.velocity, m.solver.dt); });
}

void addParameters(DriftRecipe& r) {
  r.parameter({.id = "reynolds",
               .label = "Reynolds number",
               .help = "The lid's speed times the box's side, over the viscosity. Higher is runnier.",
               .initial = 100,
               .min = 10,
               .max = 1000,
               .logFrom = 10,
               .ink = Ink::Pull},
              &Drift::cavity, &Cavity::reynolds);
  r.parameter({.id = "size",
               .label = "Size",
               .help = "Cells along each side.",
               .initial = 64,
               .min = 8,
               .max = 256,
               .logFrom = 8},
              &Drift::cavity, &Cavity::size);
  r.parameter({.id = "no_slip",
               .label = "No-slip walls",
               .help = "Off lets the fluid slide along the sides and the floor. The lid always drags it.",
               .initial = 1},
              &Drift::cavity, &Cavity::noSlip);
  r.parameter(
      {.id = "warm_start",
       .label = "Warm start",
       .help = "Each projection starts from the pressure that it reached a frame ago, instead of zero.",
       .initial = 1},
      &Drift::cavity, &Cavity::warmStart);
}

// A drag pushes at up to the lid's speed, whatever the grid.
void disturb(Drift& m, const Pointer& pointer) {
  const float radius = float(m.cavity.size) / 20;
  if (pointer.down && m.pointer.down) {
    const Vec2 drag = (pointer.position - m.pointer.position) / radius;
    addSplash(m.fluid.velocity, {.centre = pointer.position,
                                 .radius = radius,
                                 .along = std::min(glm::length(drag), 1.0F) * unit(drag)});
  }
  m.pointer = pointer;
}

}  // namespace

DriftRecipe cavity() {
  DriftRecipe r = drift::projection();
  r.become("further/cavity", "Is it right? Our solver against a published table.");
  r.hint = "Drag to disturb it  ·  Shift-click to plot a cell";
  r.screensaver = false;
  r.blank.tracers.wanted = 160;
  r.drop({"columns", "rows",      "noise_scale", "noise_speed", "brush",     "force", "forced",    "damping",
          "dt",      "reference", "show",        "diffusion",   "scheme",    "walls", "transport", "order",
          "stir",    "diffuse",   "advect",      "project",     "reproject", "damp"});
  r.blank.fluid.walls = Walls::On;
  for (const char* action : {"poke", "whirl", "burst", "squeeze"}) r.dropAction(action);
  addParameters(r);
  addPhases(r);
  r.defaults({{"diffusion_sweeps", 8}, {"pick", 31 * 64 + 51}});
  r.featured = {"reynolds", "size", "advection", "no_slip", "warm_start"};
  r.presets = {{"syrup", "Syrup", {{"reynolds", "10"}, {"diffusion_sweeps", "40"}}},
               {"published", "Published", {{"reynolds", "100"}, {"diffusion_sweeps", "8"}}},
               {"runny", "Runny", {{"reynolds", "1000"}, {"advection", "maccormack"}}}};
  r.newCode = "walls";
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Drift& m, const Arguments& with) { disturb(m, Pointer::from(with)); });
  r.observable({"error", "largest gap to the table", Ink::Divergence},
               [](const Drift& m) { return publishedError(m.fluid.velocity); });
  r.observable({"eye_x", "eye of the eddy, x", Ink::Spring}, [](const Drift& m) { return eyeOf(m).x; });
  r.observable({"eye_y", "eye of the eddy, y", Ink::Pull}, [](const Drift& m) { return eyeOf(m).y; });
  r.plots.push_back({"Gap to the table", {"error"}});
  r.caveat = [](const Drift& m) {
    return isPublished(m) ? QString() : say("The table is for Re = 100, so the gap to it is no error here.");
  };
  r.whyBlownUp = [](const Drift&) {
    return say(
        "The pressure has lagged so far behind the flow that it pushed the wrong way. Give it more sweeps.");
  };
  r.draw = draw;
  r.openingFrame = 600;
  r.without = {"slippery walls", {{"no_slip", "off"}}};
  r.theories.clear();
  return r;
}

}  // namespace spindrift::further
