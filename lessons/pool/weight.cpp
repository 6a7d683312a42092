#include "lessons/pool/recipes.h"

namespace spindrift::pool {

PoolRecipe weight() {
  PoolRecipe r = edges();
  r.become("pool/weight", "Heavy water is slow water, and slow water bends waves.");
  r.hint = "Drag to paint weight, or to rub it out  ·  Right-drag to orbit";
  r.parameter({.id = "weight",
               .label = "Weight",
               .help = "m: the weight of every point, before any painting.",
               .initial = 1,
               .min = 0.1,
               .max = 4,
               .logFrom = 0.1,
               .ink = Ink::Pressure},
              &Pool::rule, &Rule::weight);
  r.parameter({.id = "region",
               .label = "Heavy region",
               .help = "A ready-made region. Choosing one wipes out what was painted.",
               .initial = int(Region::Slant),
               .choices = {{"none", "None"}, {"half", "Half"}, {"slant", "Slant"}, {"disc", "Disc"}}},
              &Pool::ballast, &Ballast::region);
  r.parameter({.id = "heavy",
               .label = "Region's weight",
               .help = "How many times heavier the region is, and whatever you paint next.",
               .initial = 4,
               .min = 1,
               .max = 16,
               .logFrom = 1,
               .ink = Ink::Pressure},
              &Pool::ballast, &Ballast::heavy);
  Parameter& tool = r.edit("tool");
  tool.choices.push_back({"paint", "Paint"});
  tool.max = tool.initial = int(Tool::Paint);
  offerField(r, "weights", &Sheet::weights);
  r.blank.look.rimShown = false;
  sizeByDefault(r, {100, 70}, {60, 35});
  r.defaults({{"exciters", 10},
              {"exciters_at", 0},
              {"exciters_span", 0.913},
              {"frequency", 0.1},
              {"friction", 0.005},
              {"start_depth", 0},
              {"poke_depth", 0.5},
              {"spacing", 0.07},
              {"turn", 6},
              {"tilt", 44}});
  r.featured = {"weight", "region", "heavy", "tool"};
  r.presets = {{"prism", "Prism", {{"region", "slant"}, {"heavy", "4"}, {"weight", "1"}}},
               {"lens", "Lens", {{"region", "disc"}, {"heavy", "2"}, {"weight", "1"}}},
               classic({{"region", "half"},
                        {"heavy", "4"},
                        {"weight", "1"},
                        {"frequency", "0.1"},
                        {"exciters", "2"},
                        {"exciters_at", "0.25"},
                        {"exciters_span", "0.225"}})};
  addAccelerateWithWeight(r);
  r.newCode = "accelerate";
  r.drawingCode = {{"regions", {{"core/pool/weights.cpp", "regions"}}}};
  r.plots.push_back({{}, {"profile"}});
  r.openingFrame = 480;
  r.without = {"even weight", {{"region", "none"}, {"weight", "1"}}};
  r.theories = {{"wave speed √(c/m)", "sqrt(coupling/weight)"}};
  return r;
}

}  // namespace spindrift::pool
