#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

double culled(const Drift& m) {
  const StreakStyle style = m.streakStyle();
  return double(std::ranges::count_if(
      m.lines.all, [&](const Line& line) { return isCulled(m, reachOf(m, line, style)); }));
}

void addParameters(DriftRecipe& r) {
  r.parameter(
      {.id = "look",
       .label = "Look",
       .help =
           "Plain is the last lesson, sized from the canvas. Ribbons adds sprung tips, widths and a glow.",
       .choices = {{"ribbons", "Ribbons"}, {"plain", "Plain"}}},
      &Drift::canvas, &CanvasSettings::finish);
  r.parameter({.id = "width",
               .label = "Canvas width",
               .help = "w, in pixels: every other size follows from it. The view shows the canvas scaled.",
               .initial = 1440,
               .min = 320,
               .max = 3840,
               .logFrom = 320},
              &Drift::canvas, &CanvasSettings::width);
  r.parameter({.id = "aspect",
               .label = "Canvas shape",
               .help = "Its width over its height.",
               .initial = 1.6,
               .min = 0.5,
               .max = 3},
              &Drift::canvas, &CanvasSettings::aspect);
  r.parameter({.id = "glow",
               .label = "Glow",
               .help = "How much of a blurred copy is screened over the ribbons.",
               .initial = 0.35,
               .scope = Scope::View},
              &Drift::look, &DriftLook::glow);
  r.parameter({.id = "cull",
               .label = "Cull below",
               .help = "Lines shorter than this many canvas pixels are not drawn.",
               .initial = 4,
               .max = 100,
               .logFrom = 0.5,
               .scope = Scope::Probe},
              &Drift::look, &DriftLook::cull);
}

}  // namespace

DriftRecipe full() {
  DriftRecipe r = prewarm();
  r.become("drift/full", "Everything together: the screensaver.");
  r.hint = "Drag to stir  ·  F11 for the screensaver";
  r.screensaver = true;
  r.blank.stage = Stage::Canvas;
  r.drop({"columns", "rows", "line_spacing", "length", "forced"});
  addParameters(r);
  r.defaults({{"reference", 7}, {"start_time", 15}, {"brush", 4}, {"pick", 29 * 88 + 44}});
  r.featured = {"look", "width", "force", "glow", "cull"};
  r.presets = {
      {"ribbons", "Ribbons", {{"look", "ribbons"}, {"force", "12"}, {"prewarm", "900"}}},
      {"storm", "Storm", {{"look", "ribbons"}, {"force", "80"}}},
      {"classic", "Classic", {{"look", "plain"}, {"force", "12"}, {"prewarm", "240"}, {"reference", "20"}}}};
  r.phase(
      {"spring",
       {fluidCode("lines", "spring-lines"), {"core/math/grid.h", "bilinear"}},
       {{.title = "A tip on a spring",
         .drawn = {{"spring", "spring", Ink::Spring},
                   {"drag", "friction", Ink::Drag},
                   {"line.eased", "line", Ink::Height}}}}},
      [](Drift& m, Turn, auto trace) {
        springLines(m.lines, m.fluid.velocity, m.easing.sampling, trace.watching({m.pickedLineIndex()}));
      },
      [](const Drift& m) { return onceIf(m.ribbons()); });
  r.drawingCode = {
      {"ribbon", {fluidCode("streaks", "ribbon-streak"), {"resources/shaders/streak.frag", "main"}}},
      {"sizes", {fluidCode("streaks", "sizes")}}};
  r.newCode = "spring";
  r.observable({"culled", "lines culled", Ink::Drag}, culled);
  r.observable({"lines", "lines in all", Ink::Muted}, [](const Drift& m) { return sizeOf(m.lines.all); });
  r.plots.push_back({"Culled", {"culled"}});
  r.draw = [](const Drift& m, Scene& scene) { drawStreaks(m, scene, scene.whole()); };
  r.without = {"the plain look", {{"look", "plain"}}};
  r.traceAlso("ribbon", [](const Drift& m, Traced trace) {
    if (m.ribbons()) ribbonStreak(m.pickedLine(), m.streakStyle(), trace);
  });
  return r;
}

}  // namespace spindrift::drift
