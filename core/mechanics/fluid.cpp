#include "core/mechanics/fluid.h"

#include "core/fluid/walls.h"
#include "core/mechanics/solver.h"

namespace spindrift::drift {
namespace {

constexpr float tracerStep = 0.07F;

template <Angles angles>
constexpr auto aimsBy = [](const AimedLines& m) { return m.angles == angles; };
constexpr auto aimAsSet = [](AimedLines& m, auto trace) { aimLines(m, trace); };

// `order` is the one in which the phase runs at its place in the frame.
template <Order order, Scheme scheme>
constexpr auto diffuses = [](const Flow& m) {
  if (!m.phases.diffuse || m.solver.order != order || m.solver.scheme != scheme) return 0;
  return scheme == Scheme::Implicit ? m.solver.diffusionSweeps : 1;
};
template <Order order, Transport transport>
constexpr auto advects = [](const Flow& m) {
  return m.phases.advect && m.solver.order == order && m.solver.transport == transport;
};
constexpr auto explicitly = [](Flow& m, auto trace) {
  diffuseExplicitly(m.fluid, m.diffusionNumber(), trace);
};
constexpr auto forwards = [](Flow& m, auto trace) { pushForward(m.fluid, m.solver.dt, trace); };

template <Eased eased>
constexpr auto easeLines = [](EasedLines& m, auto trace) {
  if ((m.steps + 1) % m.easeEvery != 0) return;
  const auto ease = eased == Eased::Vector ? easeVectors<decltype(trace)> : easeAngles<decltype(trace)>;
  ease(m.lines, m.fluid.velocity, m.easing, float(m.easeEvery) / framesPerSecond,
       trace.watching({m.pickedLineIndex()}));
};
template <Eased eased>
constexpr auto eases = [](const EasedLines& m) { return m.eased == eased; };
template <Eased eased>
constexpr auto easesPlain = [](const Drift& m) { return m.eased == eased && !m.ribbons(); };

// The picked line as it would stand if it followed the flow at once.
Line uneased(const EasedLines& m) {
  return {m.pickedLine().anchor,
          flowUnder(m.pickedLine(), m.fluid.velocity, m.easing.sampling),
          {},
          m.pickedLine().whim};
}

// How far the sweeps stopped from solving their equation, relative to the velocities.
double leftUnsolved(const Flow& m) {
  Fluid trial = m.fluid;
  const float a = m.diffusionNumber();
  for (int sweep = 0; sweep < m.solver.diffusionSweeps; ++sweep) diffuseSweep(trial, a, sweep, untraced);
  const Velocity& x = trial.velocity;
  double residual = 0;
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) {
      const Vec2 around = x.at(i - 1, j) + x.at(i + 1, j) + x.at(i, j - 1) + x.at(i, j + 1);
      const Vec2 gap = trial.previous.at(i, j) + a * around - (1 + 4 * a) * x.at(i, j);
      residual += glm::dot(gap, gap) / 2;
    }
  const double size = meanEnergy(trial.previous) * m.columns * m.rows;
  return size > 0 ? std::sqrt(residual / size) : 0;
}

// The RMS speed across the inner face of the walls, halfway between a wall cell and its neighbour.
double leakOf(const Velocity& v) {
  double sum = 0;
  const auto add = [&](float a, float b) { sum += (a + b) * (a + b) / 4; };
  for (int j = 1; j <= v.rows(); ++j) {
    add(v.x(0, j), v.x(1, j));
    add(v.x(v.columns(), j), v.x(v.columns() + 1, j));
  }
  for (int i = 1; i <= v.columns(); ++i) {
    add(v.y(i, 0), v.y(i, 1));
    add(v.y(i, v.rows()), v.y(i, v.rows() + 1));
  }
  return std::sqrt(sum / (2 * (v.columns() + v.rows())));
}

template <auto which>
constexpr Field<VectorField> component(const char* id) {
  return {id, [](VectorField& m) { return numbersIn(m.fluid.velocity.*which); },
          [](VectorField& m) { applyWalls(m.fluid.velocity, m.fluid.walls); }};
}

}  // namespace

glm::ivec2 visitedCell(const AimedLines& lines) {
  const int index = lines.steps % (lines.columns * lines.rows);
  return {index % lines.columns + 1, index / lines.columns + 1};
}

namespace phase {
constexpr Phase<AimedLines> aimAlike("aim", aimAsSet);
constexpr Phase<AimedLines> aimByStillNoise("aim", aimAsSet, aimsBy<Angles::Noise>);
constexpr Phase<AimedLines> aimByNoise("aim", aimAsSet, aimsBy<Angles::Noise>);
constexpr Phase<AimedLines> aimAtRandom("aim-at-random", aimAsSet, aimsBy<Angles::Random>);
constexpr Phase<AimedLines> aimByComponents("aim-by-components", aimAsSet, aimsBy<Angles::Components>);
constexpr Phase<AimedLines> turn("turn", [](AimedLines& m, auto trace) {
  if (m.pointer.present) turnTowards(m.fluid.velocity, m.pointer.position, m.turnRadius(), trace);
});
constexpr Phase<AimedLines> poke("poke", [](AimedLines& m, auto trace) {
  if (m.pointer.down) turnTowards(m.fluid.velocity, m.pointer.position, 2 * m.brush, trace);
});
constexpr Phase<AimedLines> tracers("trace", [](AimedLines& m) {
  carryTracers(m.tracers, m.fluid.velocity, tracerStep);
});
constexpr Phase<Flow> force("force", solver::force, solver::forces);
constexpr Phase<Flow> diffuse("diffuse", solver::diffuse, diffuses<Order::DiffuseFirst, Scheme::Implicit>);
constexpr Phase<Flow> diffuseExplicitly("explicit", explicitly,
                                        diffuses<Order::DiffuseFirst, Scheme::Explicit>);
constexpr Phase<Flow> swappedDiffuse("swapped-diffuse", solver::diffuse,
                                     diffuses<Order::AdvectFirst, Scheme::Implicit>);
constexpr Phase<Flow> swappedExplicit("swapped-explicit", explicitly,
                                      diffuses<Order::AdvectFirst, Scheme::Explicit>);
constexpr Phase<Flow> advect("advect", solver::advect, advects<Order::DiffuseFirst, Transport::Backward>);
constexpr Phase<Flow> push("push", forwards, advects<Order::DiffuseFirst, Transport::Forward>);
constexpr Phase<Flow> swappedAdvect("swapped-advect", solver::advect,
                                    advects<Order::AdvectFirst, Transport::Backward>);
constexpr Phase<Flow> swappedPush("swapped-push", forwards, advects<Order::AdvectFirst, Transport::Forward>);
constexpr Phase<Flow> semiLagrangian("advect", solver::advect, solver::advectsBy<Advection::SemiLagrangian>);
constexpr Phase<Flow> maccormack("maccormack", solver::maccormack, solver::advectsBy<Advection::MacCormack>);
constexpr Phase<Flow> project("project", solver::project, solver::projects<&PhaseSwitches::project>);
constexpr Phase<Flow> projectAndKeep(
    "project",
    [](Flow& m, Turn when, auto trace) {
      if (when.round == 0) m.split.before = m.fluid.velocity;
      solver::project(m, when, trace);
      if (m.fluid.solving) return;
      m.split.kept = m.fluid.velocity;
      m.split.pressure = m.fluid.pressure;
    },
    solver::projects<&PhaseSwitches::project>);
constexpr Phase<Flow> reproject("reproject", solver::project, solver::projects<&PhaseSwitches::reproject>);
constexpr Phase<Flow> damp("damp", solver::damp, [](const Flow& m) { return m.phases.damp; });
constexpr Phase<EasedLines> ease("ease", easeLines<Eased::Vector>, eases<Eased::Vector>);
constexpr Phase<EasedLines> easeAngles("ease-angles", easeLines<Eased::Angle>, eases<Eased::Angle>);
constexpr Phase<Drift> easePlain("ease", easeLines<Eased::Vector>, easesPlain<Eased::Vector>);
constexpr Phase<Drift> easePlainAngles("ease-angles", easeLines<Eased::Angle>, easesPlain<Eased::Angle>);
constexpr Phase<Drift> spring(
    "spring",
    [](Drift& m, auto trace) {
      springLines(m.lines, m.fluid.velocity, m.easing.sampling, trace.watching({m.pickedLineIndex()}));
    },
    [](const Drift& m) { return m.ribbons(); });
}  // namespace phase

namespace observable {
constexpr Observable<VectorField> energy(Role::Energy,
                                         [](const VectorField& m) { return meanEnergy(m.fluid.velocity); });
constexpr Observable<VectorField> originX("origin_x",
                                          [](const VectorField& m) { return m.noiseFrame().origin.x; });
constexpr Observable<VectorField> originY("origin_y",
                                          [](const VectorField& m) { return m.noiseFrame().origin.y; });
constexpr Observable<AimedLines> aimedTip(Role::Height, [](const AimedLines& m) {
  return m.look.length * m.pickedVector().y;
});
constexpr Observable<AimedLines> tipAside("tip_x", [](const AimedLines& m) {
  return m.look.length * m.pickedVector().x;
});
// The mean of ½vy².
constexpr Observable<AimedLines> upright("energy_y", [](const AimedLines& m) {
  double sum = 0;
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) sum += double(m.fluid.velocity.y(i, j)) * m.fluid.velocity.y(i, j);
  return sum / (2 * m.columns * m.rows);
});
constexpr Observable<AimedLines> litColumn("light_i", [](const AimedLines& m) { return visitedCell(m).x; });
constexpr Observable<AimedLines> litRow("light_j", [](const AimedLines& m) { return visitedCell(m).y; });
constexpr Observable<Flow> vy(Role::Height, [](const Flow& m) { return m.pickedVector().y; });
constexpr Observable<Flow> speed("speed", [](const Flow& m) { return glm::length(m.pickedVector()); });
constexpr Observable<Flow> divergence("divergence", [](const Flow& m) {
  return m.fluid.solving ? rmsDivergence(projectedSoFar(m.fluid)) : rmsDivergence(m.fluid.velocity);
});
constexpr Observable<Flow> unsolved("unsolved", [](const Flow& m) { return leftUnsolved(m); });
constexpr Observable<Flow> leak("leak", [](const Flow& m) { return leakOf(m.fluid.velocity); });
// The share of cells that pushing forward would leave empty.
constexpr Observable<Flow> holes("holes", [](const Flow& m) {
  Grid arrived = arrivals(m.fluid.velocity, m.solver.dt);
  const Table counts = tableOf(numbersIn(arrived));
  return double(std::ranges::count(counts.values, 0.0)) / double(counts.values.size());
});
constexpr Observable<EasedLines> easedTip(Role::Height, [](const EasedLines& m) {
  return plainReach(m.pickedLine(), m.streakStyle()).y;
});
constexpr Observable<EasedLines> easedTarget("target", [](const EasedLines& m) {
  return plainReach(uneased(m), m.streakStyle()).y;
});
constexpr Observable<EasedLines> lineSpeed("speed", [](const EasedLines& m) {
  return glm::length(m.pickedLine().eased);
});
constexpr Observable<Drift> height(Role::Height, [](const Drift& m) {
  return m.reachOf(m.pickedLine(), m.streakStyle()).y;
});
constexpr Observable<Drift> target("target",
                                   [](const Drift& m) { return m.reachOf(uneased(m), m.streakStyle()).y; });
constexpr Observable<Drift> culled("culled", [](const Drift& m) {
  const StreakStyle style = m.streakStyle();
  return std::ranges::count_if(m.lines.all,
                               [&](const Line& line) { return m.culls(m.reachOf(line, style)); });
});
constexpr Observable<Drift> lines("lines", [](const Drift& m) { return sizeOf(m.lines.all); });
}  // namespace observable

namespace field {
constexpr Field<VectorField> vx = component<&Velocity::x>("vx");
constexpr Field<VectorField> vy = component<&Velocity::y>("vy");
constexpr Field<VectorField> divergence("divergence", [](const VectorField& m) {
  return measured(m.fluid.velocity, divergenceAt);
});
constexpr Field<VectorField> pressure(
    "pressure", [](VectorField& m) { return numbersIn(m.fluid.pressure); }, ReadOnly());
constexpr Field<VectorField> curl("curl",
                                  [](const VectorField& m) { return measured(m.fluid.velocity, curlAt); });
}  // namespace field

namespace action {
constexpr Action<VectorField> hover = onPointer<VectorField>();
constexpr Action<VectorField> leave = onLeave<VectorField>();
constexpr Action<VectorField> poke("poke", "X Y VX VY", [](VectorField& m, const Arguments& with) {
  push(m, Vec2(with[0], with[1]), Vec2(with[2], with[3]));
});
constexpr Action<AimedLines> tracer("tracer", "X Y", [](AimedLines& m, const Arguments& with) {
  dropTracer(m.tracers, Vec2(with[0], with[1]));
});
constexpr Action<AimedLines> dropOnPress = onPointer<AimedLines>([](AimedLines& m, const Pointer& pointer) {
  if (pointer.down && !m.pointer.down) dropTracer(m.tracers, pointer.position);
  m.pointer = pointer;
});
constexpr Action<Flow> stir =
    onPointer<Flow>([](Flow& m, const Pointer& pointer) { spindrift::stir(m, pointer); });
constexpr Action<Flow> whirl("whirl", "X Y SPEED", [](Flow& m, const Arguments& with) {
  splash(m, {.centre = Vec2(with[0], with[1]), .round = float(with[2])});
});
constexpr Action<Flow> burst("burst", "X Y SPEED", [](Flow& m, const Arguments& with) {
  splash(m, {.centre = Vec2(with[0], with[1]), .outward = float(with[2])});
});
// A flow that is all sources and sinks: stripes that run right and left by turns.
constexpr Action<Flow> squeeze("squeeze", "BANDS SPEED", [](Flow& m, const Arguments& with) {
  const auto bands = float(with[0]);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i)
      m.fluid.velocity.x(i, j) +=
          float(with[1]) * math::sin(pi * bands * (float(i) - 0.5F) / float(m.columns));
});
}  // namespace action

}  // namespace spindrift::drift
