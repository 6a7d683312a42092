#include "lessons/chapters/games/reach.h"

#include "core/mechanics/flip.h"
#include "core/mechanics/floating.h"
#include "core/mechanics/gerstner.h"
#include "core/mechanics/loop.h"
#include "core/mechanics/ocean.h"
#include "core/mechanics/shore.h"
#include "core/mechanics/wake.h"

namespace spindrift::games {
namespace {

Body& bodyIn(Dock& m, const Call& call) {
  return m.bodies[call.whole(0, 0, sizeOf(m.bodies) - 1)];
}

int columnIn(const Call& call, int place) {
  return call.whole(place, 0, Dock::columns - 1);
}

}  // namespace

Reach reachOf(const GameLoop& /*model*/) {
  using N = NamesOf<GameLoop>;
  return {
      {N::array("height[i]", "The heights of the water with the fixed step.", loop::field::height),
       N::array("speed[i]", "How far each of those rises in a second.", loop::field::speed),
       N::given("previous[i]", "Those heights before the last step.",
                [](GameLoop& m) { return numbersIn(m.previous); }),
       N::array("shown[i]", "Those heights as they are drawn.",
                [](GameLoop& m) { return numbersIn(m.shown); }),
       N::variable("accumulator", "The seconds that no step has used yet.",
                   [](GameLoop& m) { return numbersFrom(&m.accumulator); }),
       N::given("elapsed", "The seconds since the picture before.", [](GameLoop& m) { return m.elapsed; }),
       N::costing([](const GameLoop&) { return Trough::count; },
                  N::procedure("step()", "Takes one fixed step.",
                               [](GameLoop& m) {
                                 takeFixedStep(m);
                                 return std::monostate();
                               }))},
      {{{&loop::phase::fixed}, "fixed-step"}, {{&loop::phase::blend}, "blend-steps"}}};
}

Reach reachOf(const Swell& /*model*/) {
  using N = NamesOf<Swell>;
  return {{N::array("surface[i]", "Where each drop of the surface is: a vector.", gerstner::field::surface),
           N::array("angle[n]", "How far wave n has turned, in radians.",
                    [](Swell& m) { return membersIn(m.waves, &GerstnerWave::angle, 0); }),
           N::given("wavenumber[n]", "2π over its wavelength.",
                    [](Swell& m) { return membersIn(m.waves, &GerstnerWave::wavenumber, 0); }),
           N::given("sway[n]", "How far it moves a drop sideways.",
                    [](Swell& m) { return membersIn(m.waves, &GerstnerWave::sway, 0); }),
           N::given("rise[n]", "How far it moves a drop up.",
                    [](Swell& m) { return membersIn(m.waves, &GerstnerWave::rise, 0); }),
           N::given("points", "How many drops there are.", [](Swell&) { return Swell::points; }),
           N::given("spacing", "How far apart they rest.", [](Swell&) { return Swell::spacing; })},
          {{{&gerstner::phase::turn}, "turn-waves"}, {{&gerstner::phase::place}, "place-drops"}}};
}

Reach reachOf(const Ocean& /*model*/) {
  using N = NamesOf<Ocean>;
  return {{N::given("first[p]", "Each wave's arrow at time 0: a vector.", ocean::field::first),
           N::array("waves[p]", "Each wave's arrow now, with its twin's.", ocean::field::waves),
           N::array("height[p]", "The height at each place.", ocean::field::height),
           N::array("shift[p]", "How far it is moved sideways: a vector.",
                    [](Ocean& m) { return numbersIn(m.shift, m.side()); }),
           N::array("foam[p]", "How white it is, from 0 to 1.",
                    [](Ocean& m) { return numbersIn(m.foam, m.side()); }),
           N::given("side", "How many places lie along the square.", [](Ocean& m) { return m.side(); }),
           N::given("cell", "How far apart they rest.", [](Ocean& m) { return double(m.cell()); }),
           N::function("index(i, j)", "The p of any column and row, since the square repeats.",
                       [](Ocean& m, const Call& call) { return m.index(call.whole(0), call.whole(1)); })},
          {{{&ocean::phase::foam}, "make-foam"}}};
}

Reach reachOf(const Dock& /*model*/) {
  using N = NamesOf<Dock>;
  return {{N::array("level[i]", "The height of each column of water.", floating::field::level),
           N::array("position[b]", "The middle of each body: a vector.",
                    [](Dock& m) { return membersIn(m.bodies, &Body::position, 0); }),
           N::array("velocity[b]", "How far it moves in a frame: a vector.",
                    [](Dock& m) { return membersIn(m.bodies, &Body::velocity, 0); }),
           N::array("angle[b]", "How far it has turned, in radians.",
                    [](Dock& m) { return membersIn(m.bodies, &Body::angle, 0); }),
           N::array("spin[b]", "How far it turns in a frame.",
                    [](Dock& m) { return membersIn(m.bodies, &Body::spin, 0); }),
           N::given("bodies", "How many bodies there are.", [](Dock& m) { return sizeOf(m.bodies); }),
           N::given("columns", "How many columns of water there are.", [](Dock&) { return Dock::columns; }),
           N::function("mass(b)", "The body's mass.",
                       [](Dock& m, const Call& call) { return bodyIn(m, call).mass(); }),
           N::function("wet_area(b, i)", "How much of it is under water in column i.",
                       [](Dock& m, const Call& call) {
                         return wetPiece(m, bodyIn(m, call).outline(), columnIn(call, 1)).area;
                       }),
           N::function("wet_centre(b, i)", "The middle of that piece: a vector.",
                       [](Dock& m, const Call& call) {
                         return wetPiece(m, bodyIn(m, call).outline(), columnIn(call, 1)).centre;
                       }),
           N::function("slope(i)", "How steeply the surface rises there.",
                       [](Dock& m, const Call& call) { return slopeAt(m, columnIn(call, 0)); }),
           N::function("flow(i)", "The water's velocity there: a vector.",
                       [](Dock& m, const Call& call) { return flowAt(m, columnIn(call, 0)); }),
           N::procedure("push(b, force, place)", "Lets a force act on the body at a place, for one frame.",
                        [](Dock& m, const Call& call) {
                          bodyIn(m, call).push(call.vector(1), call.vector(2));
                          return std::monostate();
                        })},
          {{.phases = {&floating::phase::buoy}, .file = "buoy", .visits = [](const AnyModel&) {
              return double(Dock::columns * Dock::mostBodies);
            }}}};
}

Reach reachOf(const Shore& /*model*/) {
  using N = NamesOf<Shore>;
  return {{N::given("bed[p]", "The height of the ground in each cell, row after row.",
                    [](Shore& m) { return numbersIn(m.bed); }),
           N::array("depth[p]", "How deep the water on it is.", [](Shore& m) { return numbersIn(m.depth); }),
           N::array("vx[p]", "The velocity on its east side.",
                    [](Shore& m) { return numbersIn(m.east.velocity); }),
           N::array("vy[p]", "The velocity on its north side.",
                    [](Shore& m) { return numbersIn(m.north.velocity); }),
           N::array("flow_x[p]", "The flow through its east side.",
                    [](Shore& m) { return numbersIn(m.east.flow); }),
           N::array("flow_y[p]", "The flow through its north side.",
                    [](Shore& m) { return numbersIn(m.north.flow); }),
           N::given("width", "What p gains from a row to the next.", [](Shore& m) { return m.width(); }),
           N::given("first", "The first cell inside the walls.", [](Shore& m) { return m.index(1, 1); }),
           N::given("last", "The last cell inside the walls.",
                    [](Shore& m) { return m.index(m.columns, m.rows); })},
          {{{&shore::phase::flow}, "upwind-flows"}, {{&shore::phase::fill}, "fill-cells"}}};
}

Reach reachOf(const Stream& /*model*/) {
  using N = NamesOf<Stream>;
  return {
      {N::array("u[i][j]", "The velocity on its east side.", wake::field::u),
       N::array("v[i][j]", "The velocity on its north side.", wake::field::v),
       N::given("open[i][j]", "1 in water, and 0 in a solid.", wake::field::open),
       N::array("pressure[i][j]", "The pressure in each cell.", wake::field::pressure),
       N::given("columns", "How many columns of cells there are.", [](Stream& m) { return m.columns(); })},
      {{{&wake::phase::block}, "block-solids"}}};
}

Reach reachOf(const Splash& /*model*/) {
  using N = NamesOf<Splash>;
  return {
      {N::array("position[n]", "Where each particle is: a vector.", flip::field::position),
       N::array("velocity[n]", "How far it moves in a frame: a vector.", flip::field::velocity),
       N::array("pressure[i][j]", "The pressure in each cell.", flip::field::pressure),
       N::given("count", "How many particles there are.", [](Splash& m) { return m.count(); }),
       N::function(
           "grid_now(place)", "The grid's velocity at a place: a vector.",
           [](Splash& m, const Call& call) { return wetVelocity(m, m.grid.u, m.grid.v, call.vector(0)); }),
       N::function(
           "grid_before(place)", "The same, as the particles gave it, before gravity and pressure.",
           [](Splash& m, const Call& call) { return wetVelocity(m, m.givenU, m.givenV, call.vector(0)); })},
      {{{&flip::phase::gather}, "gather"}}};
}

}  // namespace spindrift::games
