#include "lessons/chapters/drift/reach.h"

#include "core/fluid/walls.h"
#include "core/math/noise.h"
#include "core/mechanics/fluid.h"
#include "core/mechanics/gauges.h"
#include "core/mechanics/terms.h"

namespace spindrift {

namespace {

template <auto which, Name::Kind kind>
Name velocityNamed(const char* form, Phrase help) {
  return NamesOf<VectorField>::maker<kind>(form, help, [](VectorField& m) {
    return numbersIn((kind == Name::Kind::Array ? m.fluid.velocity : m.fluid.previous).*which);
  });
}

constexpr auto roundTheWalls = [](const VectorField& m) { return m.columns + m.rows; };

std::vector<Name> fieldNames() {
  using N = NamesOf<VectorField>;
  using enum Name::Kind;
  return {
      velocityNamed<&Velocity::x, Array>(
          "vx[i][j]",
          "Rightwards, in column i and row j, both from 1. Around them lies a ring of wall cells."),
      velocityNamed<&Velocity::y, Array>("vy[i][j]", "Upwards, in column i and row j."),
      N::given("columns", "How many columns there are, without the walls.",
               [](VectorField& m) { return m.columns; }),
      N::given("rows", "How many rows there are, without the walls.", [](VectorField& m) { return m.rows; }),
      N::function("blend(grid, x, y)", "A grid's value at any place, mixed from the four cells around it.",
                  [](VectorField&, const Call& call) {
                    return blend(call.grid(0),
                                 cornersAround(Vec2(call.number(1), call.number(2)), call.grid(0)));
                  }),
      N::function("noise(i, j)", "This frame's noise in a cell.",
                  [](VectorField& m, const Call& call) {
                    const NoiseFrame frame = m.noiseFrame();
                    return noise(frame.input(call.whole(0), call.whole(1)), frame.tau);
                  }),
      N::given("pointer", "Where the pointer is, or nil.", [](VectorField& m) {
        return m.pointer.present ? std::optional(m.pointer.position) : std::nullopt;
      })};
}

std::vector<Name> flowNames() {
  using N = NamesOf<Flow>;
  std::vector<Name> names = fieldNames();
  names.insert(
      names.end(),
      {N::array("divergence[i][j]",
                "What flows out of each cell less what flows in, as it was last measured.",
                [](Flow& m) { return numbersIn(m.fluid.divergence); }),
       N::array("pressure[i][j]", "Each cell's pressure.", drift::field::pressure),
       N::given("curl[i][j]", "How fast the flow turns in each cell.",
                [](Flow& m) { return measured(m.fluid.velocity, curlAt); }),
       N::given("dt", "The seconds that a frame lasts.", [](Flow& m) { return m.solver.dt; }),
       N::costing(roundTheWalls,
                  N::procedure("apply_walls()",
                               "Fills the wall cells of vx and vy from the cells beside them.", [](Flow& m) {
                                 applyWalls(m.fluid.velocity, m.fluid.walls);
                                 return std::monostate();
                               }))});
  return names;
}

Script fromPrevious(std::vector<const AnyPhase*> phases, const char* file, std::vector<Name> names = {}) {
  using enum Name::Kind;
  names.push_back(
      velocityNamed<&Velocity::x, Given>("old_vx[i][j]", "A copy of vx, from before this phase."));
  names.push_back(
      velocityNamed<&Velocity::y, Given>("old_vy[i][j]", "A copy of vy, from before this phase."));
  return {std::move(phases), file, std::move(names), NamesOf<Flow>::chore([](Flow& m, int round) {
            if (round == 0) m.fluid.previous = m.fluid.velocity;
          })};
}

void noteSolving(Flow& m, int round) {
  m.fluid.solving = round <= m.solver.pressureSweeps;
}

std::vector<Script> flowScripts() {
  using N = NamesOf<Flow>;
  using namespace drift;
  const Name share =
      N::given("a", "The share of a difference that neighbours exchange: dt × diffusion × columns × rows.",
               [](Flow& m) { return m.diffusionNumber(); });
  const Script project{
      .phases = {&phase::project, &phase::reproject},
      .file = "project",
      .names = {N::costing(roundTheWalls,
                           N::procedure("apply_pressure_walls()",
                                        "Fills the wall cells of the pressure from the cells beside them.",
                                        [](Flow& m) {
                                          applyWalls(m.fluid.pressure, m.fluid.walls);
                                          return std::monostate();
                                        }))},
      .after = N::chore([](Flow& m, int round) { noteSolving(m, round); }),
      .scratch = {"divergence", "pressure"}};
  Script keep = project;
  keep.phases = {&phase::projectAndKeep};
  keep.before = N::chore([](Flow& m, int round) {
    if (round == 0) m.split.before = m.fluid.velocity;
  });
  keep.after = N::chore([](Flow& m, int round) {
    noteSolving(m, round);
    if (!m.fluid.solving)
      std::tie(m.split.kept, m.split.pressure) = std::tie(m.fluid.velocity, m.fluid.pressure);
  });
  return {{{&phase::force},
           "force",
           {N::given("checkerboard", "Whether only every other cell is pushed.",
                     [](Flow& m) { return m.solver.forced == Forced::Checkerboard; })}},
          fromPrevious({&phase::diffuse, &phase::swappedDiffuse}, "diffuse", {share}),
          fromPrevious({&phase::diffuseExplicitly, &phase::swappedExplicit}, "diffuse-explicitly", {share}),
          fromPrevious({&phase::advect, &phase::swappedAdvect, &phase::semiLagrangian}, "advect"),
          fromPrevious({&phase::push, &phase::swappedPush, &phase::maccormack}, ""),
          project,
          keep,
          {{&phase::damp}, "damp"}};
}

// The books are kept as around the built-in kernel.
template <const Phase<BookedFlow>& booked, FlowTerm term>
Script booking(const AnyPhase& plain) {
  using N = NamesOf<BookedFlow>;
  static const Script inner = flowScriptFor(plain, {&booked});
  Script script = inner;
  script.before = N::chore([](BookedFlow& m, int round) {
    if (round == 0) m.opening = m.fluid.velocity;
    if (inner.before != nullptr) inner.before(m, round);
  });
  script.after = N::chore([](BookedFlow& m, int round) {
    if (inner.after != nullptr) inner.after(m, round);
    if (round + 1 == booked.rounds(m)) bookChange(m, term);
  });
  return script;
}

template <auto member, Name::Kind kind>
Name linesNamed(const char* form, Phrase help) {
  return NamesOf<EasedLines>::maker<kind>(
      form, help, [](EasedLines& m) { return membersIn(m.lines.all, member, m.pickedLineIndex()); });
}

}  // namespace

Script flowScriptFor(const AnyPhase& original, std::vector<const AnyPhase*> others) {
  static const std::vector<Script> all = flowScripts();
  Script script = *std::ranges::find_if(
      all, [&](const Script& one) { return std::ranges::count(one.phases, &original) > 0; });
  script.phases = std::move(others);
  return script;
}

Reach reachOf(const AimedLines& /*model*/) {
  using namespace drift::phase;
  return {fieldNames(),
          {{{&aimAlike}, "aim-all"},
           {{&drift::phase::aimByStillNoise, &drift::phase::aimByNoise}, "aim-by-noise"},
           carryingTracers<AimedLines>(tracers)}};
}

Reach reachOf(const Flow& /*model*/) {
  return {flowNames(), flowScripts()};
}

Reach reachOf(const GaugedFlow& model) {
  using N = NamesOf<GaugedFlow>;
  return reachOf(static_cast<const Flow&>(model))
      .with({{},
             {{{&drift::gauge::measure}, "divergence"},
              {{&drift::gauge::turn},
               "wheel",
               {N::given("axle", "Where the wheel stands: a vector.",
                         [](GaugedFlow& m) { return m.wheel.axle; }),
                N::variable("angle", "How far the wheel has turned, in radians anticlockwise.",
                            [](GaugedFlow& m) { return numbersFrom(&m.wheel.angle); })}}}});
}

Reach reachOf(const BookedFlow& /*model*/) {
  using namespace drift;
  return {flowNames(),
          {booking<booked::force, &FlowTerms::force>(phase::force),
           booking<booked::diffuse, &FlowTerms::viscosity>(phase::diffuse),
           booking<booked::swappedDiffuse, &FlowTerms::viscosity>(phase::diffuse),
           booking<booked::advect, &FlowTerms::advection>(phase::advect),
           booking<booked::swappedAdvect, &FlowTerms::advection>(phase::advect),
           booking<booked::project, &FlowTerms::pressure>(phase::project),
           booking<booked::reproject, &FlowTerms::pressure>(phase::project),
           booking<booked::damp, &FlowTerms::damping>(phase::damp)}};
}

Reach reachOf(const EasedLines& model) {
  using N = NamesOf<EasedLines>;
  using namespace drift;
  using enum Name::Kind;
  const std::vector names{
      linesNamed<&Line::eased, Array>("eased[i]",
                                      "The vector that each line shows. Lines are numbered from 0."),
      linesNamed<&Line::easedRate, Array>("eased_rate[i]", "How fast that vector is changing, for ribbons."),
      linesNamed<&Line::whim, Given>("whim[i]", "Each line's fixed random number, from 0 to 1."),
      N::given("count", "How many lines there are.", [](EasedLines& m) { return sizeOf(m.lines.all); }),
      N::function("flow_under(i)", "The fluid's velocity where line i stands: a vector.",
                  [](EasedLines& m, const Call& call) {
                    return flowUnder(m.lines.all[call.whole(0, 0, sizeOf(m.lines.all) - 1)], m.fluid.velocity,
                                     m.easing.sampling);
                  })};
  Script ease{{&phase::ease, &phase::easePlain}, "ease", names};
  ease.names.push_back(
      N::given("seconds", "The time since the lines were last eased: 0 in a frame that skips them.",
               [](EasedLines& m) {
                 return (m.steps + 1) % m.easeEvery == 0 ? double(m.easeEvery) / framesPerSecond : 0;
               }));
  return reachOf(static_cast<const Flow&>(model))
      .with({{},
             {ease,
              {{&phase::easeAngles, &phase::easePlainAngles}, {}, ease.names},
              {{&phase::spring}, "spring-lines", names}}});
}

}  // namespace spindrift
