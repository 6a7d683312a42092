#include "core/fluid/walls.h"
#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

Vec2 pickedReach(const Drift& m) {
  return m.look.length * m.fluid.velocity.at(m.pickedCell().x, m.pickedCell().y);
}

float turnRadius(const Drift& m) {
  return float(m.columns) / 6;
}

// The cell that a light has reached, which visits one a frame in the order of the two loops.
glm::ivec2 visitedCell(const Drift& m) {
  const int index = m.steps % (m.columns * m.rows);
  return {index % m.columns + 1, index / m.columns + 1};
}

// The cells that it has left cool slowly, so the order shows in a still picture too.
void drawAfterglow(Canvas& field, const Drift& m) {
  static const Palette embers{{40, 100, 58}, {20, 100, 56}, {330, 90, 48}, {280, 85, 46}, {245, 80, 44}};
  const int count = m.columns * m.rows;
  ImageLayer image{m.fluid.velocity.x.inside(), m.columns, m.rows, {}, false};
  for (int index = 0; index < count; ++index) {
    const float age = float((m.steps % count + count - index) % count) / float(count);
    const float cooled = std::min(std::sqrt(age / 0.5F), 1.0F);
    image.cells.emplace_back(embers.at(cooled), 0.95F * (1 - cooled));
  }
  field.image(std::move(image));
}

void drawLight(Scene& scene, Canvas& field, const Drift& m) {
  const glm::ivec2 cell = visitedCell(m);
  field.dot(Vec2(cell), 26, rgba(Ink::Spring, 0.7F), Shape::Halo);
  field.bead(Vec2(cell), 3.5F, rgba(0xffe9c7));
  const Vec2 at = field.mapping().toScene(Vec2(cell));
  const Vec2 corner = field.mapping().toScene(Vec2(0.5F));
  scene.labels.push_back(
      {{at.x, corner.y - 11}, QString("i = %1").arg(cell.x), Ink::Spring, Align::Centre, Face::Numbers});
  const QString row = QString("j = %1").arg(cell.y);
  const float rowWidth = 7 * float(row.size());
  scene.labels.push_back(
      {{std::max(corner.x - 4, rowWidth + 3), at.y}, row, Ink::Spring, Align::Right, Face::Numbers, true});
}

void drawPickedLine(Canvas& lens, Vec2 anchor, Vec2 tip) {
  lens.fill(lens.visible(), rgba(0x10141d, 0.45F));
  lens.line(anchor, {tip.x, anchor.y}, 1, rgba(Ink::Muted), Shape::Dashed);
  lens.line({tip.x, anchor.y}, tip, 2, rgba(Ink::Height), Shape::Dashed);
  lens.line(anchor, tip, 3.4F, rgba(Ink::Text));
  lens.bead(anchor, 6, rgba(Ink::Pull));
  lens.bead(tip, 5, rgba(Ink::Spring));
  if (lens.visible().size().x * lens.mapping().scale.x < 150) return;
  const Vec2 clear(0, tip.y >= anchor.y ? 20 : -20);
  const Box room = lens.visible().grown(-22 / lens.mapping().scale.x);
  lens.label({lens.nudged(anchor, -clear), say("anchor"), Ink::Pull, Align::Centre, Face::Words, true});
  lens.label({glm::clamp(lens.nudged(tip, clear), room.low, room.high), say("tip"), Ink::Spring,
              Align::Centre, Face::Words, true});
}

void draw(const Drift& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  Canvas field = gridCanvas(m, scene, panels.field);
  field.takePointer();
  drawHeadingGlow(field, m.fluid.velocity, 1);
  drawAfterglow(field, m);
  drawAimedLines(field, m);
  drawLight(scene, field, m);
  if (m.pointer.present) drawFinger(field, m.pointer.position, turnRadius(m));
  const Vec2 anchor(m.pickedCell());
  const Vec2 tip = anchor + pickedReach(m);
  Canvas lens =
      lensCanvas(scene, field, panels.aside, anchor, 2 * static_cast<int>(std::ceil(m.look.length)) + 1);
  drawHeadingGlow(lens, m.fluid.velocity, 1);
  drawAimedLines(lens, m);
  drawPickedLine(lens, anchor, tip);
  drawCaptions(scene, panels.aside,
               {{say("anchor %1").arg(vectorText(anchor, 0)), Ink::Pull},
                {say("vector %1").arg(vectorText(pickedReach(m) / m.look.length, 2)), Ink::Text},
                {say("tip    %1").arg(vectorText(tip, 2)), Ink::Spring}});
  drawHeadingKey(scene, panels.aside);
}

FieldAccess<Drift> component(Grid Velocity::* which) {
  return {[=](const Drift& m) { return tableOf(m.fluid.velocity.*which); },
          [=](Drift& m, const Table& table) {
            auto value = table.values.begin();
            for (int j = 1; j <= table.rows; ++j)
              for (int i = 1; i <= table.columns; ++i) (m.fluid.velocity.*which)(i, j) = float(*value++);
            applyWalls(m.fluid.velocity, m.fluid.walls);
          }};
}

std::vector<Vec2> tipsAlongRow(const Drift& m) {
  std::vector<Vec2> points;
  for (int i = 1; i <= m.columns; ++i)
    points.emplace_back(i, m.look.length * m.fluid.velocity.y(i, m.pickedCell().y));
  return points;
}

void addParameters(DriftRecipe& r) {
  r.parameter({.id = "columns",
               .label = "Columns",
               .help = "Cells across.",
               .initial = 38,
               .min = 8,
               .max = 256,
               .logFrom = 8},
              &Drift::columns);
  r.parameter({.id = "rows",
               .label = "Rows",
               .help = "Cells from bottom to top.",
               .initial = 30,
               .min = 8,
               .max = 256,
               .logFrom = 8},
              &Drift::rows);
  r.parameter({.id = "angle",
               .label = "Angle",
               .help = "Of every line, in degrees anticlockwise from the right.",
               .min = -180,
               .max = 180},
              &Drift::noise, &NoiseSettings::degrees);
  r.parameter({.id = "length",
               .label = "Length",
               .help = "Of a line at its longest, in cells.",
               .initial = 0.65,
               .min = 0.1,
               .max = 12,
               .logFrom = 0.1,
               .scope = Scope::Probe},
              &Drift::look, &DriftLook::length);
  r.parameter({.id = "pick",
               .label = "Plotted element",
               .help = "Counted along the rows from the bottom left. Shift-click in the view to choose it.",
               .initial = 15 * 38 + 19,
               .max = 1e6,
               .logFrom = 1,
               .scope = Scope::Probe},
              &Drift::look, &DriftLook::pick);
}

}  // namespace

DriftRecipe lines() {
  DriftRecipe r;
  r.become("drift/lines", "A grid of anchors, and a line on each.");
  r.hint = "Point at the lines  ·  Shift-click to plot one";
  r.pointerUse = PointerUse::Hovers;
  r.blank.noise.angles = Angles::Uniform;
  addParameters(r);
  r.featured = {"angle", "length", "columns", "rows"};
  r.presets = {{"classic", "Classic", {{"angle", "0"}, {"length", "0.65"}}},
               {"rain", "Rain", {{"angle", "-105"}, {"length", "1.5"}}},
               {"fur", "Grass", {{"angle", "35"}, {"length", "3"}}}};
  r.phase({"aim", {fluidCode("force", "aim-all")}}, [](Drift& m, Turn, auto trace) { aimLines(m, trace); });
  r.phase({"turn", {fluidCode("force", "turn")}}, [](Drift& m, Turn, auto trace) {
    if (m.pointer.present) turnTowards(m.fluid.velocity, m.pointer.position, turnRadius(m), trace);
  });
  r.drawingCode = {{"draw", {{"lessons/drift/drawing_lines.cpp", "draw-lines"}}}};
  r.newCode = "draw";
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Drift& m, const Arguments& with) { m.pointer = Pointer::from(with); });
  r.action({"leave", {}}, [](Drift& m, const Arguments&) { m.pointer = {}; });
  r.observable({"height", "tip above anchor", Ink::Height}, [](const Drift& m) { return pickedReach(m).y; });
  r.observable({"energy", "mean ½|v|²"}, [](const Drift& m) { return meanEnergy(m.fluid.velocity); });
  r.field({"vx"}, component(&Velocity::x));
  r.field({"vy"}, component(&Velocity::y));
  r.profile = tipsAlongRow;
  r.profileTitle = "Height along the row";
  r.profileAxis = "column";
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy"}}, {{}, {std::string(profileSeries)}}};
  r.pickAt = [](const Drift& m, Vec2 at) {
    const glm::ivec2 cell = nearestCell(m.fluid.velocity.x, at) - 1;
    return cell.x + m.columns * cell.y;
  };
  r.pickCount = [](const Drift& m) { return m.lines.all.empty() ? m.columns * m.rows : sizeOf(m.lines.all); };
  r.pickPlace = [](const Drift& m) {
    return m.lines.all.empty() ? Vec2(m.pickedCell()) : m.pickedLine().anchor;
  };
  r.pickName = [](const Drift& m) { return say("cell %1").arg(vectorText(Vec2(m.pickedCell()), 0)); };
  r.whyBlownUp = [](const Drift&) { return say("A vector has grown more than a million cells long."); };
  r.draw = draw;
  r.openingFrame = 700;
  r.without = {"anchors only", {{"length", "0.1"}}};
  return r;
}

}  // namespace spindrift::drift
