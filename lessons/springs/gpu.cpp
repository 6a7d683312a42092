#include "lessons/springs/gpu_diagram.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

double difference(const Springs& m) {
  double largest = 0;
  for (int i = 0; i < m.chain.size(); ++i)
    largest = std::max(largest, std::abs(m.chain.height[i] - m.twin.height[i]));
  return largest;
}

void stepOnCpu(Chain& chain, const Springs& m, auto trace) {
  accelerateWithReach(chain, m.rule, trace);
  moveScaled(chain, m.gains(), trace);
}

void addPhases(SpringsRecipe& r) {
  const auto on = [](Device device) {
    return [=](const Springs& m) { return onceIf(m.update == Update::TwoPasses && m.device == device); };
  };
  const std::vector cpuCode{stepCode("neighbour-pull"), stepCode("reach"), stepCode("move-scaled")};
  r.clearPhases();
  r.phase(
      {"gpu-step",
       {{"resources/shaders/step.comp", "main", GpuPath::Compute},
        {"resources/shaders/step.frag", "main", GpuPath::Fragment},
        {"resources/shaders/chain.glsl", "stepped"}}},
      [](Springs& m, Turn turn) { stepOnGpu(m.chain, m.rule, m.gains(), *turn.gpu, m.packed); },
      on(Device::Gpu));
  r.phase(
      {"cpu-step", cpuCode, {termsDiagram()}},
      [](Springs& m, Turn, auto trace) { stepOnCpu(m.chain, m, trace); }, on(Device::Cpu));
  offerInPlace(r);
  r.phase({"cpu-twin", cpuCode, {termsDiagram()}},
          [](Springs& m, Turn, auto trace) { stepOnCpu(m.twin, m, trace); });
  r.drawingCode = {{"ping-pong",
                    {{"app/gl/gpu_stepper.cpp", "dispatch", GpuPath::Compute},
                     {"app/gl/gpu_stepper.cpp", "rasterise", GpuPath::Fragment},
                     {"app/gl/gpu_stepper.cpp", "swap"}}},
                   {"ends", {{.file = "resources/shaders/points.glsl", .name = "height-at", .steps = true}}}};
  r.newCode = "gpu-step";
}

}  // namespace

SpringsRecipe gpu() {
  SpringsRecipe r = crossing();
  r.become("springs/gpu", "One thread for every point, and two buffers.");
  r.hint = "Click to kick  ·  Shift-click to follow a thread";
  r.pointerUse = PointerUse::Clicks;
  r.blank.twinned = true;
  r.drop({"gain", "limit", "test", "outline", "liquid", "points", "rule"});
  r.rules.clear();
  r.dropAction("leave");
  r.dropObservables({"crossings"});
  kickOnPress(r);
  r.parameter({.id = "device",
               .label = "Device",
               .help = "What steps the chain that you see. A twin always runs on the CPU, for comparison.",
               .choices = {{"gpu", "GPU"}, {"cpu", "CPU"}}},
              &Springs::device);
  r.parameter({.id = "kernel",
               .label = "Kernel",
               .help = "Time-scaled is v += 5·dt·a, then h += 10·dt·v.",
               .choices = {{"plain", "Plain"}, {"time-scaled", "Time-scaled"}}},
              &Springs::kernel);
  r.parameter({.id = "dt",
               .label = "Time step",
               .help = "dt, in seconds. Only the time-scaled kernel uses it.",
               .initial = 1.0 / 60,
               .min = 0.001,
               .max = 0.2,
               .logFrom = 0.001},
              &Springs::dt);
  r.edit("count").max = 65536;
  r.edit("pick").max = 65535;
  r.edit("spread").max = 4096;
  r.edit("coupling").max = 20;
  r.edit("elasticity").max = 1;
  r.defaults({{"count", 240},
              {"elasticity", 0.0005},
              {"coupling", 0.5},
              {"friction", 0.003},
              {"spread", 5},
              {"pick", 104},
              {"start_kick", 8},
              {"start_at", 0.3}});
  r.featured = {"device", "count", "coupling", "kernel"};
  const auto kernel = [](const char* id, Phrase label, const char* name, const char* ends, const char* k,
                         const char* c, const char* f) {
    return Preset{id,
                  label,
                  {{"kernel", name},
                   {"dt", "1/60"},
                   {"ends", ends},
                   {"elasticity", k},
                   {"coupling", c},
                   {"friction", f}}};
  };
  r.presets = {kernel("plain", "Plain", "plain", "free", "0.0005", "0.5", "0.003"),
               kernel("classic", "Classic", "time-scaled", "fixed", "0.072", "14.4", "0.06")};
  addPhases(r);
  r.observable({"difference", "largest |GPU − CPU|", Ink::Divergence}, difference);
  r.observable({"idle_threads", "idle threads", Ink::Muted},
               [](const Springs& m) { return groupsFor(m.chain.size()) * groupSize - m.chain.size(); });
  r.plots.push_back({"Difference", {"difference"}});
  r.draw = drawGpuDiagram;
  r.openingFrame = 40;
  r.without = {"on the CPU", {{"device", "cpu"}}};
  return r;
}

}  // namespace spindrift::springs
