#include "lessons/pool/recipes.h"

namespace spindrift::pool {

PoolRecipe edges() {
  PoolRecipe r = exciters();
  r.become("pool/edges", "What the outermost points see decides how a wave comes back.");
  r.hint = "Click to poke  ·  Right-drag to orbit  ·  Wheel to zoom";
  r.parameter({.id = "rim",
               .label = "Rim",
               .help = "What an edge point sees beyond it: a height of 0, or its own reflection.",
               .initial = int(Rim::Free),
               .choices = {{"fixed", "Fixed"}, {"free", "Free"}}},
              &Pool::rule, &Rule::rim);
  r.blank.look.rimShown = true;
  sizeByDefault(r, {57, 57}, {44, 28});
  r.defaults({{"exciters", 0},
              {"tool", int(Tool::Poke)},
              {"spacing", 0.1},
              {"friction", 0.0008},
              {"start_depth", 2.5},
              {"poke_depth", 1},
              {"spread", 2.2},
              {"tilt", 30}});
  r.featured = {"rim", "friction", "exciters", "tool"};
  r.presets = {{"drum", "Drum", {{"rim", "fixed"}, {"exciters", "0"}}},
               {"bath", "Bath", {{"rim", "free"}, {"exciters", "0"}}},
               classic({{"rim", "fixed"}, {"exciters", "2"}, {"release", "425"}})};
  r.plots.push_back({{}, {"profile"}});
  r.drawingCode = {{"rim", {{"core/pool/sheet.h", "rim"}}}};
  r.newCode = "rim";
  r.openingFrame = 108;
  r.without = {"a fixed rim", {{"rim", "fixed"}}};
  return r;
}

}  // namespace spindrift::pool
