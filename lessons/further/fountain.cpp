#include <algorithm>

#include "core/particles/crowd.h"
#include "core/particles/motion.h"
#include "lessons/further/liquids.h"

namespace spindrift::further {
namespace {

using namespace particles;
using FountainRecipe = Recipe<Fountain>;

SnippetName code(const std::string& file, const char* name) {
  return {"core/particles/" + file + ".cpp", name};
}

double degreesFromStraightDown(Vec2 ray) {
  return std::atan2(ray.x, -ray.y) * 180 / pi;
}

double rippleSize(const Fountain& m) {
  double sum = 0;
  for (const float h : m.surface.ripple) sum += h * h;
  return std::sqrt(sum / surfaceColumns);
}

std::vector<Vec2> floorProfile(const Fountain& m) {
  const Columns light = lightOnFloor(m);
  std::vector<Vec2> points;
  points.reserve(surfaceColumns);
  for (int c = 0; c < surfaceColumns; ++c) points.emplace_back(placeOfColumn(c), light[c]);
  return points;
}

void addPumpParameters(FountainRecipe& r) {
  r.parameter({.id = "jets", .label = "Jets", .help = "How many nozzles are open.", .initial = 3, .max = 5},
              &Fountain::pump, &Pump::jets);
  r.parameter({.id = "jet_speed",
               .label = "Jet speed",
               .help = "v: the speed at which water leaves the middle nozzle.",
               .initial = 0.0074,
               .min = 0.002,
               .max = 0.014,
               .ink = Ink::Speed},
              &Fountain::pump, &Pump::speed);
  r.parameter({.id = "fan",
               .label = "Fan",
               .help = "The angle between neighbouring jets, in radians.",
               .initial = 0.25,
               .min = -0.5,
               .max = 0.5},
              &Fountain::pump, &Pump::fan);
  r.parameter({.id = "sway",
               .label = "Sway",
               .help = "The jets swing to and fro by this many radians.",
               .initial = 0.13,
               .max = 0.6},
              &Fountain::pump, &Pump::sway);
}

void addWaterParameters(FountainRecipe& r) {
  r.parameter({.id = "count",
               .label = "Particles",
               .help = "How much water there is. More particles make it deeper.",
               .initial = 900,
               .min = 280,
               .max = 1120,
               .scope = Scope::Start},
              &Fountain::count);
  r.parameter({.id = "gravity",
               .label = "Gravity",
               .help = "g: the downward speed that each frame adds.",
               .initial = 0.00015,
               .min = 0.00003,
               .max = 0.0004,
               .logFrom = 0.00003,
               .ink = Ink::Spring},
              &Fountain::rule, &Rule::gravity);
  r.parameter({.id = "viscosity",
               .label = "Viscosity",
               .help = "How much of their closing speed two approaching neighbours share.",
               .initial = 0.2,
               .max = 2},
              &Fountain::rule, &Rule::viscosity);
  r.parameter({.id = "boats", .label = "Boats", .help = "Tugs and yachts in turn.", .initial = 4, .max = 6},
              &Fountain::boatCount);
  r.parameter({.id = "splash",
               .label = "Splash",
               .help = "The share of its speed that a landing drop passes to the ripples.",
               .initial = 0.06,
               .max = 0.3,
               .logFrom = 0.002,
               .ink = Ink::Height},
              &Fountain::ripples, &RippleRule::splash);
  r.parameter({.id = "coupling",
               .label = "Ripple coupling",
               .help = "c: how hard each column pulls on its neighbours. Ripples travel at √c.",
               .initial = 0.25,
               .max = 1.2,
               .ink = Ink::Pull},
              &Fountain::ripples, &RippleRule::coupling);
  r.parameter({.id = "friction",
               .label = "Ripple friction",
               .help = "f: the share of its speed that a ripple loses each frame.",
               .initial = 0.012,
               .max = 0.3,
               .logFrom = 0.001,
               .ink = Ink::Drag},
              &Fountain::ripples, &RippleRule::friction);
}

void addLookParameters(FountainRecipe& r) {
  r.parameter({.id = "index",
               .label = "Refractive index",
               .help = "n: 1 for air, 1.33 for water and 2.42 for diamond.",
               .initial = 1.33,
               .min = 1,
               .max = 2.5,
               .scope = Scope::Probe,
               .ink = Ink::Pressure},
              &Fountain::look, &Optics::index);
  r.parameter({.id = "moon",
               .label = "Moon",
               .help = "Its angle from overhead, in degrees towards the left.",
               .initial = 40,
               .min = -85,
               .max = 85,
               .scope = Scope::Probe},
              &Fountain::look, &Optics::moon);
  r.parameter({.id = "reflection",
               .label = "Reflection",
               .help = "How strongly the town and the boats are mirrored.",
               .initial = 0.7,
               .scope = Scope::View},
              &Fountain::look, &Optics::reflection);
  r.parameter({.id = "points",
               .label = "Show the workings",
               .help = "Draws the particles, their level, and the picked column's ray.",
               .scope = Scope::View},
              &Fountain::look, &Optics::points);
  r.parameter({.id = "pick",
               .label = "Picked column",
               .help = "The column of the surface that is inspected and plotted.",
               .initial = 50,
               .max = surfaceColumns - 1,
               .scope = Scope::Probe},
              &Fountain::look, &Optics::pick);
}

void addWaterPhases(FountainRecipe& r) {
  r.phase({"forces", {code("fountain", "paddle")}}, [](Fountain& m, Turn) { fallAndPaddle(m); });
  // Nothing has moved far since the search that pressure used, and viscosity measures each pair again.
  r.phase(harbourPhase("viscosity"),
          [](Fountain& m, Turn, auto trace) { applyViscosity(m.particles, m.neighbours, m.rule, trace); });
  r.phase({"pump",
           {code("fountain", "pump"), code("fountain", "aim")},
           {{.title = "Out of the nozzle",
             .drawn = {{"particles.velocity[i]", "v", Ink::Speed}},
             .listed = {{"jet", "jet"}, {"i", "particle"}}}}},
          [](Fountain& m, Turn, auto trace) { runPump(m, trace); });
  r.phase(harbourPhase("move"), [](Fountain& m, Turn, auto trace) { move(m.particles, trace); });
  r.phase({"search", {code("fountain", "alone"), code("neighbours", "grid")}},
          [](Fountain& m, Turn) { findNeighbours(m); });
  r.phase(harbourPhase("pressure"),
          [](Fountain& m, Turn, auto trace) { relax(m.particles, m.neighbours, m.rule, m.dice, trace); });
  r.phase(harbourPhase("velocity"),
          [](Fountain& m, Turn, auto trace) { takeVelocityFromDisplacement(m.particles, trace); });
  r.phase({"walls", {code("basin", "basin")}},
          [](Fountain& m, Turn) { keepInBasin(m.particles, dock, m.rule.bounce); });
}

void addSurfacePhases(FountainRecipe& r) {
  r.phase({"level", {code("surface", "sound")}},
          [](Fountain& m, Turn) { sound(m.surface, m.particles, 0.3F); });
  r.phase({"land", {code("fountain", "land"), code("surface", "dent")}},
          [](Fountain& m, Turn) { landSpray(m); });
  const Diagram chain{.title = "One column of the ripples",
                      .drawn = {{"spring", "spring", Ink::Spring},
                                {"pull", "pull", Ink::Pull},
                                {"drag", "friction", Ink::Drag},
                                {"v[c]", "speed", Ink::Speed}}};
  r.phase({"ripples", {code("surface", "ripples")}, {chain}}, [](Fountain& m, Turn, auto trace) {
    stepRipples(m.surface, m.ripples, trace.watching({m.look.pick}));
  });
  r.phase({"boats", {code("fountain", "sail"), code("fountain", "smoke")}}, [](Fountain& m, Turn) {
    for (int i = 0; i < sizeOf(m.boats); ++i) sail(m.boats[i], i, m.surface, 0.2F * m.ripples.splash);
    makeSmoke(m);
  });
}

void addReadings(FountainRecipe& r) {
  r.observable({"height", "surface at the picked column", Ink::Height},
               [](const Fountain& m) { return m.pickedPlace().y; });
  r.observable({"energy", "total"},
               [](const Fountain& m) { return kineticEnergy(m.particles) + potentialEnergy(m); });
  r.observable({"jet_height", "top of the jet", Ink::Speed}, jetHeight);
  r.observable({"spray", "particles in the air", Ink::Spring}, [](const Fountain& m) {
    return m.particles.size() - std::ranges::count(m.states, State::Water);
  });
  r.observable({"ripple", "ripples, RMS", Ink::Pull}, rippleSize);
  r.observable({"bent", "ray in the water, degrees", Ink::Pressure},
               [](const Fountain& m) { return degreesFromStraightDown(m.rayBelow(m.look.pick)); });
  r.observable({"brightest", "brightest place on the floor", Ink::Potential},
               [](const Fountain& m) { return std::ranges::max(lightOnFloor(m)); });
  r.profile = floorProfile;
  r.profileTitle = "Moonlight on the floor";
  r.profileAxis = "x";
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy"}}, {{}, {std::string(profileSeries)}}};
  r.theories = {{"top of a lone jet v²/2g", "jet_speed^2 / (2*gravity)"},
                {"ray under level water", "asin(sin(moon*pi/180) / index) * 180/pi"}};
  r.pickAt = [](const Fountain&, Vec2 place) { return columnAt(place.x); };
  r.pickCount = [](const Fountain&) { return surfaceColumns; };
  r.pickPlace = [](const Fountain& m) { return m.pickedPlace(); };
  r.pickName = [](const Fountain& m) { return say("column %1").arg(m.look.pick); };
  r.stability = [](const Fountain& m) {
    const RippleRule& rule = m.ripples;
    return Meter{rule.elasticity + 4 * rule.coupling + 2 * rule.friction, 4, "k + 4c + 2f"};
  };
  r.whyBlownUp = [](const Fountain& m) {
    return m.ripples.coupling > 0.8F
               ? say("The ripples are a chain of springs, which is stable only while k + 4c + 2f is below 4.")
               : say("A particle or a ripple has passed a million units.");
  };
}

Preset display(const char* id, Phrase label, const char* jets, const char* speed, const char* fan,
               const char* sway) {
  return {id, label, {{"jets", jets}, {"jet_speed", speed}, {"fan", fan}, {"sway", sway}}};
}

}  // namespace

Recipe<particles::Fountain> fountain() {
  FountainRecipe r;
  r.become("further/fountain", "One surface carries boats and bends moonlight.");
  r.hint = "Press in the sky to aim the fountain  ·  Sweep through the water to make waves";
  addPumpParameters(r);
  addWaterParameters(r);
  addLookParameters(r);
  addParticleAccess(r, launch);
  addWaterPhases(r);
  addSurfacePhases(r);
  addReadings(r);
  r.featured = {"jets", "jet_speed", "splash", "index", "moon"};
  r.presets = {display("plume", "Plume", "3", "0.0074", "0.25", "0.13"),
               display("gala", "Gala", "5", "0.0077", "0.22", "0.25"),
               display("arches", "Arches", "4", "0.0084", "-0.26", "0"),
               display("geyser", "Geyser", "1", "0.008", "0", "0")};
  r.drawingCode = {{"refract", {code("surface", "refract")}},
                   {"mirror", {{"resources/shaders/fountain_water.frag", "water"}}}};
  r.traceAlso("refract",
              [](const Fountain& m, Traced trace) {
                refracted(m.moonlight(), m.surface.slope(m.look.pick), m.look.index, trace);
              },
              {{.title = "Snell's law",
                .drawn = {{"ray", "in air", Ink::Spring},
                          {"normal", "normal", Ink::Height},
                          {"bent", "in water", Ink::Pressure}},
                .listed = {{"sineInAir", "sine in air", Ink::Spring},
                           {"sineInWater", "sine in water", Ink::Pressure}}}});
  r.newCode = "refract";
  r.draw = drawFountain;
  r.openingFrame = 440;
  r.without = {"no ripples and no refraction", {{"splash", "0"}, {"index", "1"}}};
  return r;
}

}  // namespace spindrift::further
