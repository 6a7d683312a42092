#include "core/pool/step.h"
#include "lessons/pool/recipes.h"

namespace spindrift::pool {
namespace {

void offerLineup(PoolRecipe& r) {
  r.parameter({.id = "exciters",
               .label = "Exciters",
               .help = "How many stand in a line. Moving this slider clears those placed by hand.",
               .initial = 2,
               .max = 16},
              &Pool::lineup, &Lineup::count);
  r.parameter({.id = "exciters_at",
               .label = "Line's place",
               .help = "Where the line of exciters stands: 0 is the west side and 1 the east.",
               .initial = 0.5},
              &Pool::lineup, &Lineup::place);
  r.parameter({.id = "exciters_span",
               .label = "Line's length",
               .help = "From the first exciter to the last, as a share of the pool.",
               .initial = 0.225},
              &Pool::lineup, &Lineup::span);
}

void offerWave(PoolRecipe& r) {
  r.parameter({.id = "amplitude",
               .label = "Amplitude",
               .help = "A: how far an exciter swings up and down.",
               .initial = 0.25,
               .max = 1,
               .ink = Ink::Spring},
              &Pool::drive, &Drive::amplitude);
  r.parameter({.id = "frequency",
               .label = "Frequency",
               .help = "ω: how fast an exciter swings, in radians a frame.",
               .initial = 0.2,
               .min = 0.01,
               .max = 1.5,
               .logFrom = 0.01,
               .ink = Ink::Speed},
              &Pool::drive, &Drive::frequency);
  r.parameter({.id = "waveform",
               .label = "Waveform",
               .help = "The shape of one swing.",
               .choices = {{"sine", "Sine"},
                           {"triangle", "Triangle"},
                           {"square", "Square wave"},
                           {"sawtooth", "Saw"}}},
              &Pool::drive, &Drive::waveform);
  r.parameter({.id = "lag", .label = "Lag", .help = "Every other exciter is this share of a swing behind."},
              &Pool::drive, &Drive::lag);
  r.parameter({.id = "detune",
               .label = "Detune",
               .help = "Every other exciter swings faster by this share.",
               .min = -0.5},
              &Pool::drive, &Drive::detune);
}

void offerTiming(PoolRecipe& r) {
  r.parameter({.id = "ramp",
               .label = "Ramp",
               .help = "The frames that a new exciter takes to reach its full swing.",
               .initial = 40,
               .max = 400},
              &Pool::drive, &Drive::ramp);
  r.parameter({.id = "release",
               .label = "Release after",
               .help = "The frames until an exciter lets go of its point. At 0 it never does.",
               .max = 3000},
              &Pool::drive, &Drive::release);
}

void tune(Pool& m, const Arguments& with) {
  const int k = nearestInt(with[0]);
  if (k < 0 || k >= sizeOf(m.exciters)) return;
  m.exciters[k].gain = with[1];
  m.exciters[k].pitch = with[2];
}

}  // namespace

void addExcite(PoolRecipe& recipe) {
  recipe.phase(
      {"excite", {{"core/pool/exciters.cpp", "excite"}}},
      [](Pool& m, Turn, auto trace) {
        advance(m.exciters, m.drive);
        m.added += excite(m.sheet, m.rule, m.exciters, m.drive, trace.watching({m.picked()}));
      },
      [](const Pool& m) { return onceIf(!m.exciters.empty()); });
}

PoolRecipe exciters() {
  PoolRecipe r = grid();
  r.become("pool/exciters", "Two points that never rest, and the pattern where their rings meet.");
  r.hint = "Click to place an exciter, drag to move one  ·  Right-drag to orbit";
  offerLineup(r);
  offerWave(r);
  offerTiming(r);
  r.parameter({.id = "tool",
               .label = "A click will",
               .help = "What the pointer does. An exciter can always be dragged.",
               .initial = int(Tool::Exciter),
               .choices = {{"poke", "Poke"}, {"exciter", "Excite"}}},
              &Pool::tool);
  r.action({.id = "tune", .arguments = {"EXCITER", "GAIN", "PITCH"}, .fixedCount = mostExciters}, tune);
  sizeByDefault(r, {81, 81}, {62, 40});
  r.defaults({{"spacing", 0.04},
              {"friction", 0.012},
              {"start_depth", 0},
              {"poke_depth", 0.5},
              {"spread", 2},
              {"stencil", 0},
              {"tilt", 38}});
  r.featured = {"exciters", "amplitude", "frequency", "lag", "tool"};
  const auto line = [](const char* id, Phrase label, const char* count, const char* at, const char* span) {
    return Preset{
        id, label, {{"exciters", count}, {"exciters_at", at}, {"exciters_span", span}, {"release", "0"}}};
  };
  r.presets = {line("one", "One", "1", "0.5", "0"), line("two", "Two", "2", "0.5", "0.225"),
               line("beam", "Beam", "8", "0.2", "0.35"),
               classic({{"exciters", "2"}, {"amplitude", "0.25"}, {"frequency", "0.2"}, {"release", "425"}})};
  r.clearPhases();
  addAccelerate(r);
  addExcite(r);
  addMove(r);
  r.newCode = "excite";
  r.drawingCode = {{"waveform", {{"core/pool/exciters.cpp", "waveform"}}}};
  r.openingFrame = 170;
  r.without = {"no exciters", {{"exciters", "0"}}};
  return r;
}

}  // namespace spindrift::pool
