#include "lessons/further/drawing_flow.h"
#include "lessons/further/flow.h"

namespace spindrift::further {
namespace {

using drift::DriftRecipe;
using drift::fluidCode;

constexpr float tapRadius = 1.5F;

void dab(Drift& m, const Stroke& stroke, auto trace) {
  paintDye(m.dye, stroke, 1, trace);
  if (m.twin.present()) paintDye(m.twin, stroke, 1, untraced);
}

void blot(Drift& m, Vec2 at) {
  dab(m, {at, at, m.brush}, untraced);
}

void loadDye(Drift& m, const Table& table) {
  auto value = table.values.begin();
  for (int j = 1; j <= table.rows; ++j)
    for (int i = 1; i <= table.columns; ++i) m.dye.amount(i, j) = float(*value++);
  m.dye.expected = totalOf(m.dye.amount);
  if (m.twin.present()) m.twin = m.dye;
}

void addParameters(DriftRecipe& r) {
  r.parameter({.id = "pattern",
               .label = "Dye at first",
               .help = "What the dye looks like in frame 0.",
               .choices = {{"stripes", "Stripes"},
                           {"chequers", "Chequers"},
                           {"blob", "Blob"},
                           {"slotted-disc", "Slotted disc"},
                           {"clear", "Clear"}},
               .scope = Scope::Start},
              &Drift::dyeing, &DyeSettings::pattern);
  r.parameter(
      {.id = "taps", .label = "Taps", .help = "How many places keep pouring dye.", .initial = 7, .max = 16},
      &Drift::dyeing, &DyeSettings::taps);
  r.parameter({.id = "fade",
               .label = "Fade",
               .help = "The rate at which dye vanishes: a second leaves exp(−fade) of it.",
               .initial = 0.15,
               .max = 5,
               .logFrom = 0.01,
               .ink = Ink::Drag},
              &Drift::dyeing, &DyeSettings::fade);
  r.parameter({.id = "carry", .label = "Carry dye", .help = "Whether the flow moves the dye.", .initial = 1},
              &Drift::dyeing, &DyeSettings::carry);
  r.parameter({.id = "look",
               .label = "Look",
               .help = "How an amount of dye becomes a colour.",
               .choices = {{"heat", "Heat map"}, {"ink", "Ink"}},
               .scope = Scope::View},
              &Drift::dyeing, &DyeSettings::look);
  r.parameter(
      {.id = "arrows", .label = "Arrows", .help = "Draws the velocity over the dye.", .scope = Scope::View},
      &Drift::dyeing, &DyeSettings::arrows);
  r.edit("brush").label = "Brush radius";
  r.edit("brush").help = "Of what the pointer leaves, in cells.";
}

void addReadings(DriftRecipe& r) {
  r.field({"dye"}, {[](const Drift& m) { return drift::tableOf(m.dye.amount); }, loadDye});
  r.observable({"total", "total dye", Ink::Spring}, [](const Drift& m) { return totalOf(m.dye.amount); });
  r.observable({"expected", "put in, less faded", Ink::Muted}, [](const Drift& m) { return m.dye.expected; });
  r.observable({"dye", "dye in the cell", Ink::Spring},
               [](const Drift& m) { return m.dye.amount(m.pickedCell().x, m.pickedCell().y); });
  r.observable({"peak", "most in a cell", Ink::Pull},
               [](const Drift& m) { return rangeOf(m.dye.amount).second; });
  r.observable({"contrast", "contrast", Ink::Pull}, [](const Drift& m) { return contrastOf(m.dye.amount); });
  r.profile = [](const Drift& m) {
    std::vector<Vec2> points;
    points.reserve(m.columns);
    for (int i = 1; i <= m.columns; ++i) points.emplace_back(i, m.dye.amount(i, m.pickedCell().y));
    return points;
  };
  r.profileTitle = "Dye along the row";
  r.plots.push_back({"Total dye", {"total", "expected"}});
}

}  // namespace

void addCarryPhase(DriftRecipe& recipe) {
  recipe.phase(
      {"carry",
       {fluidCode("dye", "carry-dye"), {"core/math/grid.h", "bilinear"}},
       {{Diagram::Kind::Weights,
         "Dye from upstream",
         {{"Vec2(i, j)", "cell"}},
         {{"v.at(i, j)", "v", Ink::Speed},
          {"source", "from"},
          {"dye.amount(i, j)", "new dye", Ink::Spring}}}}},
      [](Drift& m, Turn, auto trace) {
        carryDye(m.dye, m.fluid, m.solver.dt, trace);
        if (m.twin.present()) carryDye(m.twin, m.fluid, m.solver.dt, untraced);
      },
      [](const Drift& m) { return onceIf(m.dyeing.carry); });
}

void addTapAndFadePhases(DriftRecipe& recipe) {
  recipe.phase(
      {"pour", {fluidCode("brush", "paint-dye")}},
      [](Drift& m, Turn turn, auto trace) {
        const Vec2 at = tapPlace(turn.round, m.dyeing.taps, m.view());
        dab(m, {at, at, tapRadius}, trace);
      },
      [](const Drift& m) { return m.dyeing.taps; });
  recipe.phase(
      {"fade", {fluidCode("dye", "fade-dye")}},
      [](Drift& m, Turn, auto trace) {
        const float kept = std::exp(-m.dyeing.fade * m.solver.dt);
        fadeDye(m.dye, kept, trace);
        if (m.twin.present()) fadeDye(m.twin, kept, untraced);
      },
      [](const Drift& m) { return onceIf(m.dyeing.fade > 0); });
}

DriftRecipe dye() {
  DriftRecipe r = drift::projection();
  r.become("further/dye", "Pour in a colour, and see where the water goes.");
  r.hint = "Click to drop a blot  ·  Shift-click to plot a cell";
  r.pointerUse = PointerUse::Clicks;
  r.screensaver = false;
  r.blank.dyeing.used = true;
  r.drop({"show", "reference"});
  addParameters(r);
  r.defaults({{"columns", 128},
              {"rows", 72},
              {"pick", 35 * 128 + 63},
              {"dt", 1.0 / 60},
              {"force", 14},
              {"forced", static_cast<int>(Forced::EveryCell)},
              {"damping", 0.998},
              {"diffusion", 0.0001},
              {"noise_scale", 0.04},
              {"noise_speed", 0.3},
              {"brush", 4}});
  r.featured = {"look", "pattern", "taps", "fade", "force"};
  r.presets = {
      {"plumes", "Plumes", {{"pattern", "stripes"}, {"taps", "7"}, {"fade", "0.15"}, {"look", "heat"}}},
      {"marbling", "Marbling", {{"pattern", "stripes"}, {"taps", "0"}, {"fade", "0"}, {"look", "ink"}}},
      {"wisps", "Wisps", {{"pattern", "clear"}, {"taps", "5"}, {"fade", "0.3"}, {"look", "heat"}}}};
  drift::useWholeSolver(r, false);
  addCarryPhase(r);
  addTapAndFadePhases(r);
  r.newCode = "carry";
  r.action({"blot", {"X", "Y"}}, [](Drift& m, const Arguments& with) { blot(m, Vec2(with[0], with[1])); });
  r.action({"pointer", {"X", "Y", "DOWN"}}, [](Drift& m, const Arguments& with) {
    const Pointer pointer = Pointer::from(with);
    if (pointer.down && !m.pointer.down) blot(m, pointer.position);
    m.pointer = pointer;
  });
  addReadings(r);
  r.draw = [](const Drift& m, Scene& scene) { drawTank(m, scene); };
  r.openingFrame = 150;
  r.without = {"dye left behind", {{"carry", "off"}}};
  return r;
}

}  // namespace spindrift::further
