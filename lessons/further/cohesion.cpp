#include "core/particles/crowd.h"
#include "core/particles/motion.h"
#include "lessons/further/liquids.h"

namespace spindrift::further {
namespace {

using namespace metal;
using particles::Rule;
using MercuryRecipe = Recipe<Mercury>;

SnippetName code(const std::string& file, const char* name) {
  return {"core/metal/" + file + ".cpp", name};
}

double totalEnergy(const Mercury& m) {
  const auto& position = m.particles.position;
  return kineticEnergy(m.particles) + bondEnergy(position, m.bond) +
         pressureEnergy(position, m.neighbours, m.rule) + trayEnergy(m);
}

void addLiquidParameters(MercuryRecipe& r) {
  r.parameter({.id = "cohesion",
               .label = "Cohesion",
               .help = "c: the pull between two particles on one spot. It falls to nothing at the range.",
               .initial = 0.0003,
               .max = 0.002,
               .logFrom = 0.00002,
               .ink = Ink::Pull},
              &Mercury::bond, &Bond::cohesion);
  r.parameter({.id = "range",
               .label = "Range",
               .help = "L: particles farther apart than this do not attract.",
               .initial = 0.07,
               .min = 0.02,
               .max = 0.2,
               .logFrom = 0.02},
              &Mercury::bond, &Bond::range);
  r.parameter({.id = "stiffness",
               .label = "Stiffness",
               .help = "The pressure for each unit of density above rest.",
               .initial = 0.0015,
               .max = 0.01,
               .logFrom = 0.0001,
               .ink = Ink::Pressure},
              &Mercury::rule, &Rule::stiffness);
  r.parameter({.id = "viscosity",
               .label = "Viscosity",
               .help = "How much of their closing speed two approaching neighbours share.",
               .initial = 0.1,
               .max = 2,
               .logFrom = 0.01,
               .ink = Ink::Drag},
              &Mercury::rule, &Rule::viscosity);
  r.parameter({.id = "count",
               .label = "Particles",
               .help = "How much metal there is.",
               .initial = 400,
               .min = 2,
               .max = 800,
               .scope = Scope::Start},
              &Mercury::count);
  r.parameter({.id = "figure",
               .label = "First shape",
               .help = "How the metal lies in frame 0.",
               .choices = {{"beads", "Beads"},
                           {"square", "Square"},
                           {"oval", "Oval"},
                           {"pair", "Two drops"},
                           {"ring", "Ring"}},
               .scope = Scope::Start},
              &Mercury::figure);
}

void addTrayParameters(MercuryRecipe& r) {
  const auto outside = [&](Parameter parameter, float Surroundings::* member) {
    r.parameter(std::move(parameter), &Mercury::outside, member);
  };
  outside({.id = "gravity",
           .label = "Tip the tray",
           .help = "The speed towards the near edge that each frame adds.",
           .min = -0.0003,
           .max = 0.0003,
           .ink = Ink::Spring},
          &Surroundings::gravity);
  outside({.id = "hollow",
           .label = "Hollow",
           .help = "The pull towards the middle of the tray, for each unit of distance from it.",
           .initial = 0.00003,
           .max = 0.001,
           .logFrom = 0.00001},
          &Surroundings::hollow);
  outside({.id = "drag",
           .label = "Drag",
           .help = "The share of its speed that a particle loses to the tray each frame.",
           .initial = 0.002,
           .max = 0.1,
           .logFrom = 0.0005},
          &Surroundings::drag);
  outside({.id = "heat",
           .label = "Heat",
           .help = "A kick in a random direction, for each particle in each frame.",
           .initial = 0.00005,
           .max = 0.005,
           .logFrom = 0.00002,
           .ink = Ink::Divergence},
          &Surroundings::heat);
  outside({.id = "push",
           .label = "Pointer's strength",
           .help = "How hard the pointer parts the metal, or gathers it while pressed.",
           .initial = 0.004,
           .max = 0.01},
          &Surroundings::push);
  r.parameter({.id = "autoplay",
               .label = "Autoplay",
               .help = "A stand-in for the pointer stirs the metal, until the real one arrives.",
               .initial = 1},
              &Mercury::autoplay);
}

void addLookParameters(MercuryRecipe& r) {
  r.parameter({.id = "pulls",
               .label = "Show the pulls",
               .help = "Draws each particle, and the sum of the pulls on it.",
               .scope = Scope::View},
              &Mercury::look, &Polish::pulls);
  r.parameter({.id = "relief",
               .label = "Relief",
               .help = "How tall the made-up height is, whose slope gives the normals.",
               .initial = 1,
               .max = 3,
               .scope = Scope::View},
              &Mercury::look, &Polish::relief);
  r.parameter(
      {.id = "alloy",
       .label = "Colour",
       .help = "Only the colour. The presets change the motion to match.",
       .choices = {{"silver", "Silver"}, {"gold", "Gold"}, {"copper", "Copper"}, {"tempered", "Tempered"}},
       .scope = Scope::View},
      &Mercury::look, &Polish::finish);
  r.parameter({.id = "pick",
               .label = "Picked particle",
               .help = "The particle that is inspected and plotted.",
               .max = 799,
               .scope = Scope::Probe},
              &Mercury::look, &Polish::pick);
}

void addPhases(MercuryRecipe& r) {
  const Diagram outside{.title = "From outside",
                        .drawn = {{"slope", "slope", Ink::Spring},
                                  {"heat", "heat", Ink::Divergence},
                                  {"push", "pointer", Ink::Pull},
                                  {"v", "v", Ink::Speed}}};
  r.phase({"forces", {code("mercury", "disturb"), code("mercury", "finger")}, {outside}},
          [](Mercury& m, Turn, auto trace) { disturb(m.particles, m.outside, m.finger(), m.dice, trace); });
  const Diagram pulls{Diagram::Kind::Star,
                      "Everyone in range pulls",
                      {{"offset", "offset"}, {"pull", "pull", Ink::Pull}},
                      {{"pull", "last pull", Ink::Pull}, {"total", "sum", Ink::Spring}}};
  r.phase({"attract", {code("cohesion", "attract")}, {pulls}},
          [](Mercury& m, Turn, auto trace) { attract(m.particles, m.bond, trace); });
  const Diagram pushes{Diagram::Kind::Star,
                       "Only the crowded push",
                       {{"offset", "offset"}, {"push", "push", Ink::Pressure}},
                       {{"own.density", "density"}, {"own.pressure", "pressure", Ink::Pressure}}};
  r.phase({"repel", {code("cohesion", "repel"), {"core/particles/pressure.cpp", "density"}}, {pushes}},
          [](Mercury& m, Turn, auto trace) { repel(m.particles, m.neighbours, m.rule, trace); });
  r.phase(harbourPhase("viscosity"),
          [](Mercury& m, Turn, auto trace) { applyViscosity(m.particles, m.neighbours, m.rule, trace); });
  r.phase(harbourPhase("move"), [](Mercury& m, Turn, auto trace) { move(m.particles, trace); });
  r.phase({"walls", {{"core/particles/basin.cpp", "basin"}}},
          [](Mercury& m, Turn) { keepInBasin(m.particles, tray, 0.3F); });
  r.phase({"search", {{"core/particles/neighbours.cpp", "grid"}}},
          [](Mercury& m, Turn) { findNeighbours(m); });
}

void addReadings(MercuryRecipe& r) {
  r.observable({"height", "picked particle", Ink::Height},
               [](const Mercury& m) { return m.particles.position[m.picked()].y; });
  r.observable({"energy", "total"}, totalEnergy);
  r.observable({"kinetic", "kinetic", Ink::Speed},
               [](const Mercury& m) { return kineticEnergy(m.particles); });
  r.observable({"drops", "separate drops", Ink::Pull},
               [](const Mercury& m) { return countDrops(m.neighbours); });
  r.observable({"stretch", "wide (+) or tall (−)", Ink::Spring},
               [](const Mercury& m) { return spreadOf(m.particles.position).stretch(); });
  r.observable({"roundness", "narrowest over widest", Ink::Pressure},
               [](const Mercury& m) { return spreadOf(m.particles.position).roundness(); });
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy"}}, {"Drops", {"drops"}}};
  r.pickAt = [](const Mercury& m, Vec2 place) { return nearestTo(place, m.particles); };
  r.pickCount = [](const Mercury& m) { return m.particles.size(); };
  r.pickPlace = [](const Mercury& m) { return m.particles.position[m.picked()]; };
  r.pickName = [](const Mercury& m) { return say("particle %1").arg(m.picked()); };
  r.whyBlownUp = [](const Mercury&) { return say("A particle's speed has passed a million units."); };
}

Preset liquid(const char* id, Phrase label, const char* alloy, const char* cohesion, const char* viscosity,
              const char* heat, const char* gravity = "0") {
  return {id,
          label,
          {{"alloy", alloy},
           {"cohesion", cohesion},
           {"viscosity", viscosity},
           {"heat", heat},
           {"gravity", gravity}}};
}

}  // namespace

Recipe<metal::Mercury> cohesion() {
  MercuryRecipe r;
  r.become("further/cohesion", "Particles attract, and drops round themselves off.");
  r.hint = "Hover to cut the metal  ·  Press to gather it, and let go to fling it";
  addLiquidParameters(r);
  addTrayParameters(r);
  addLookParameters(r);
  addParticleAccess<Mercury>(r, [](Mercury& m) {
    m.touched = true;
    findNeighbours(m);
  });
  r.action({"splash", {"SPEED"}}, [](Mercury& m, const Arguments& with) { splash(m, float(with[0])); });
  addPhases(r);
  addReadings(r);
  r.featured = {"cohesion", "viscosity", "heat", "gravity", "pulls"};
  r.presets = {liquid("mercury", "Mercury", "silver", "0.0003", "0.1", "0.00005"),
               liquid("gold", "Gold", "gold", "0.0002", "0.8", "0.0002"),
               liquid("simmer", "Simmer", "copper", "0.0002", "0.1", "0.0007"),
               liquid("pour", "Pour", "tempered", "0.0003", "0.1", "0.00005", "0.00006")};
  r.drawingCode = {{"relief", {code("relief", "relief")}},
                   {"chrome", {{"resources/shaders/cohesion_chrome.frag", "chrome"}}},
                   {"studio", {{"resources/shaders/cohesion_chrome.frag", "studio"}}}};
  r.newCode = "attract";
  r.draw = drawMercury;
  r.openingFrame = 110;
  r.without = {"no cohesion", {{"cohesion", "0"}}};
  return r;
}

}  // namespace spindrift::further
