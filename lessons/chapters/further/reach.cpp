#include "lessons/chapters/further/reach.h"

#include "core/fluid/walls.h"
#include "core/mechanics/cavity.h"
#include "core/mechanics/dye.h"
#include "core/mechanics/fluid.h"
#include "core/mechanics/fountain.h"
#include "core/mechanics/mercury.h"
#include "core/mechanics/solvers.h"
#include "lessons/chapters/drift/reach.h"
#include "lessons/chapters/particles/reach.h"

namespace spindrift {

namespace {

constexpr auto ownRuleOf = [](const auto& m) { return m.rule; };

template <int colour>
Name tankDye(const char* form) {
  return NamesOf<tank::Tank>::array(form, "One colour of the dye in each cell, from 0 to 1.",
                                    [](tank::Tank& m) { return numbersIn(m.flows.forCpu().dye[colour]); });
}

// A kernel leaves slippery walls behind it.
Script inCavity(Script script) {
  script.after =
      NamesOf<Cavity>::chore([](Cavity& m, int) { holdWalls(m.fluid.velocity, m.noSlip, untraced); });
  return script;
}

}  // namespace

Reach reachOf(const DyedFlow& model) {
  using N = NamesOf<DyedFlow>;
  namespace phase = dye::phase;
  const Name old = N::given("old_dye[i][j]", "A copy of the dye, from before it was carried.",
                            [](DyedFlow& m) { return numbersIn(m.dye.previous); });
  const Name carried = N::given("carried[i][j]", "A copy of the dye, as it has just been carried.",
                                [](DyedFlow& m) { return numbersIn(m.dye.forward); });
  // The twin, which is there to be compared with, keeps to the built-in kernels.
  return reachOf(static_cast<const Flow&>(model))
      .with({{N::array("dye[i][j]", "The dye in each cell, from 0 to 1.", dye::field::amount)},
             {{{&phase::carry}, "carry-dye", {old}, N::chore([](DyedFlow& m, int) {
                 applyWalls(m.dye.amount, m.fluid.walls);
                 m.dye.previous = m.dye.amount;
                 if (m.twin.present()) carryDye(m.twin, m.fluid, m.solver.dt, untraced);
               })},
              {{&phase::correct}, "correct-dye", {old, carried}, N::chore([](DyedFlow& m, int) {
                 applyWalls(m.dye.amount, m.fluid.walls);
                 m.dye.forward = m.dye.amount;
               })},
              {{&phase::clamp}, {}, {old}},
              {{&phase::fade}, "fade-dye", {}, N::chore([](DyedFlow& m, int) {
                 const float kept = math::exp(-m.dyeing.fade * m.solver.dt);
                 m.dye.expected *= kept;
                 if (m.twin.present()) fadeDye(m.twin, kept, untraced);
               })}}});
}

Reach reachOf(const TunedFlow& model) {
  namespace plain = drift::phase;
  namespace phase = solvers::phase;
  Script byColour = flowScriptFor(plain::diffuse, {&phase::redBlackDiffuse});
  byColour.file = "red-black";
  // These have the same names in reach, but are other algorithms.
  std::array unlike{flowScriptFor(plain::diffuse, {&phase::fastDiffuse}),
                    flowScriptFor(plain::project, {&phase::redBlackProject, &phase::redBlackReproject}),
                    flowScriptFor(plain::project, {&phase::fastProject, &phase::fastReproject})};
  for (Script& script : unlike) script.file = {};
  unlike.back().after = nullptr;
  return reachOf(static_cast<const Flow&>(model))
      .with({{},
             {flowScriptFor(plain::force, {&phase::force, &phase::fastForce}),
              flowScriptFor(plain::diffuse, {&phase::diffuse}),
              flowScriptFor(plain::project, {&phase::project, &phase::reproject}),
              flowScriptFor(plain::advect, {&phase::advect, &phase::fastAdvect}),
              flowScriptFor(plain::maccormack, {&phase::maccormack, &phase::fastMaccormack}),
              flowScriptFor(plain::damp, {&phase::damp, &phase::fastDamp}), byColour, unlike[0], unlike[1],
              unlike[2]}});
}

Reach reachOf(const Cavity& model) {
  namespace phase = cavity::phase;
  Script project = inCavity(flowScriptFor(drift::phase::project, {&phase::project, &phase::reproject}));
  project.file = {};
  return reachOf(static_cast<const Flow&>(model))
      .with({{},
             {{{&phase::walls}, "no-slip"},
              inCavity(flowScriptFor(drift::phase::diffuse, {&phase::diffuse})),
              project,
              carryingTracers<Cavity>(phase::tracers)}});
}

Reach reachOf(const tank::Tank& /*model*/) {
  using tank::Tank;
  using N = NamesOf<Tank>;
  return {{N::array("vx[i][j]",
                    "Rightwards, in column i and row j, both from 1. Around them lies a ring of wall cells.",
                    [](Tank& m) { return numbersIn(m.flows.forCpu().fluid.velocity.x); }),
           N::array("vy[i][j]", "Upwards, in column i and row j.",
                    [](Tank& m) { return numbersIn(m.flows.forCpu().fluid.velocity.y); }),
           N::array("pressure[i][j]", "Each cell's pressure.",
                    [](Tank& m) { return numbersIn(m.flows.forCpu().fluid.pressure); }),
           tankDye<0>("red[i][j]"), tankDye<1>("green[i][j]"), tankDye<2>("blue[i][j]")}};
}

Reach reachOf(const swarm::Swarm& /*model*/) {
  using swarm::Swarm;
  using N = NamesOf<Swarm>;
  return {{N::array("position[i]", "Where each particle is: a vector. Particles are numbered from 0.",
                    [](Swarm& m) { return numbersIn(m.waters.forCpu().position); }),
           N::array("velocity[i]", "How far each particle moves in a frame: a vector.",
                    [](Swarm& m) { return numbersIn(m.waters.forCpu().velocity); })}};
}

Reach reachOf(const particles::Fountain& /*model*/) {
  using particles::Fountain;
  using N = NamesOf<Fountain>;
  namespace phase = fountain::phase;
  Script search = searching<Fountain>({&phase::search});
  search.file = {};
  static constexpr auto columnsOf = [](Fountain& m, particles::Columns& columns) {
    Numbers numbers = numbersIn(columns);
    numbers.watched = m.look.pick;
    return numbers;
  };
  return {withRule<Fountain>(ownRuleOf, crowdNames<Fountain>()),
          {{{&phase::viscosity}, "viscosity"},
           {{&phase::move}, "move-particles"},
           search,
           {{&phase::pressure}, "pressure"},
           {{&phase::velocity}, "displacement"},
           {{&phase::ripples},
            "ripples",
            {N::array("ripple[i]", "The height of the ripples in each of #ripple columns, from 0.",
                      [](Fountain& m) { return columnsOf(m, m.surface.ripple); }),
             N::array("ripple_speed[i]", "How far they rise in a frame.",
                      [](Fountain& m) { return columnsOf(m, m.surface.rippleSpeed); }),
             N::given("elasticity", "How hard each is pulled back to rest.",
                      [](Fountain& m) { return m.ripples.elasticity; })}}}};
}

Reach reachOf(const metal::Mercury& /*model*/) {
  using metal::Mercury;
  namespace phase = mercury::phase;
  return {
      withRule<Mercury>(ownRuleOf, crowdNames<Mercury>()),
      {{.phases = {&phase::attract},
        .file = "attract",
        .visits = [](const AnyModel& any) { return pairsOf(static_cast<const Mercury&>(any).particles); }},
       {{&phase::repel}, "repel"},
       {{&phase::viscosity}, "viscosity"},
       {{&phase::move}, "move-particles"},
       searching<Mercury>({&phase::search})}};
}

}  // namespace spindrift
