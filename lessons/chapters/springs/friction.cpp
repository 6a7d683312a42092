#include "lessons/chapters/springs/vocabulary.h"

namespace spindrift::springs {

Lesson frictionLesson() {
  using namespace slider;
  Recipe<Springs> recipe{
      .id = "springs/friction",
      .summary = "A force against the motion lets it come to rest.",
      .hint = "Click above or below the line to kick",
      .phases = {phase::withFriction, phase::rule, phase::move},
      .newCode = phase::withFriction,
      .sliders = {startKick, startHeight, rule, elasticity, arrows, friction, spare},
      .featured = {friction, elasticity},
      .first = {elasticity(0.004), friction(0.03)},
      .fixed = {{at<&Springs::count>, 1}, {at<&Springs::rule, &Rule::coupling>, 0}},
      .presets = {{"ringing", "Ringing", {friction(0.005), elasticity(0.004)}},
                  {"classic", "Classic", {friction(0.03), elasticity(0.004)}},
                  {"critical", "Critical", {friction(0.1225), elasticity(0.004)}},
                  {"sluggish", "Sluggish", {friction(0.3), elasticity(0.004)}}},
      .without = {"no friction", {friction(0)}},
      .observables = {account},
      .plots = {{"Height", {observable::height}},
                {"Energy", {observable::energy, observable::lost}},
                {"Phase plot", {observable::speed}, observable::height}},
      .theories = oscillatorTheories("friction"),
      .rules = {{"Built-in", "-k*h - f*v"},
                {"Cubic spring", "-k*h^3/1000 - f*v"},
                {"Driving force", "-k*h - f*v + 0.1*sin(0.063*t)"},
                {"Gravity", "-k*h - f*v - 0.2"}},
      .fields = {state},
      .actions = {action::kick, action::press},
      .draw = drawFriction,
      .readings = {.pickPlace = [](const Springs& m) { return Vec2(frictionX, m.chain.height[0]); },
                   .drawGhost = [](const Springs& ghost,
                                   Scene& scene) { drawGhostMass(ghost, scene, 0, frictionX, 0); }},
      .openingFrame = 115,
      .brings = {Tool::Ghosts},
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::springs
