#include "lessons/further/gpu_recipes.h"
#include "lessons/further/gpu_shared.h"
#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::further {
namespace {

using particles::bowlRadius;
using particles::Particles;
using particles::Rule;
using swarm::Swarm;
using SwarmRecipe = Recipe<Swarm>;

// At this speed, scaled to the count, a particle is drawn at its whitest.
constexpr float fast = 0.025F;

void drawTextures(const Swarm& m, TexturePanels& panels) {
  const glm::ivec2 size = swarm::textureSizeFor(m.count);
  const auto show = [&](int slot, Phrase title, Ink ink, const std::vector<Vec2>& values, int axis,
                        float full) {
    ImageLayer image{{}, size.x, size.y, std::vector<Rgba>(static_cast<std::size_t>(size.x) * size.y)};
    const Rgb colour(rgba(ink));
    for (int i = 0; i < m.count; ++i)
      image.cells[i] = {colour * std::clamp(0.5F + 0.5F * values[i][axis] / full, 0.0F, 1.0F), 1};
    const glm::ivec2 texel(m.picked() % size.x, m.picked() / size.x);
    panels.show(slot, say(title), ink, std::move(image)).ring(Vec2(texel) + 0.5F, 4, rgba(Ink::Text));
  };
  show(0, "red: x", Ink::Divergence, m.water().position, 0, bowlRadius);
  show(1, "green: y", Ink::Pull, m.water().position, 1, bowlRadius);
  show(2, "blue: vx", Ink::Height, m.water().velocity, 0, fast * m.scale());
  show(3, "alpha: vy", Ink::Text, m.water().velocity, 1, fast * m.scale());
}

ShaderLayer dropsOf(const Swarm& m, float pixel) {
  ShaderLayer drops{.vertexShader = "swarm_drop.vert",
                    .fragmentShader = "swarm_drop.frag",
                    .vertices = 3 * m.count,
                    .uniforms = {{"radius", std::max(0.03F * m.scale(), 1.3F * pixel)}},
                    .primitive = Primitive::Triangles};
  drops.data.reserve(2 * m.water().position.size());
  for (int i = 0; i < m.count; ++i) {
    const float speed = std::min(glm::length(m.water().velocity[i]) / (fast * m.scale()), 1.0F);
    drops.data.push_back(m.water().position[i]);
    drops.data.emplace_back(float(i) / float(m.count), speed * speed);
  }
  return drops;
}

void draw(const Swarm& m, Scene& scene) {
  TexturePanels panels(scene, m.inspector ? 4 : 0);
  const float rim = bowlRadius + 0.03F * m.scale();
  Canvas canvas(scene, scene.whole(),
                Mapping::containing(Box::around({}, Vec2(rim + 0.004F)), panels.main()));
  canvas.takePointer();
  const float zoom = canvas.mapping().scale.x;
  canvas.dot({}, rim * zoom, rgba(0x0e1424));
  canvas.shader(dropsOf(m, 1 / zoom));
  particles::drawCircle(canvas, {}, rim, rgba(Ink::Muted));
  if (m.pointer.present)
    particles::drawCircle(canvas, m.pointer.position, std::sqrt(particles::pointerRangeSquared),
                          rgba(Ink::Text, 0.25F));
  if (!m.inspector) return;
  canvas.ring(m.water().position[m.picked()], 5, rgba(Ink::Text));
  drawTextures(m, panels);
}

void addRuleParameters(SwarmRecipe& r) {
  // These mean just what they did in the harbour.
  particles::WaterRecipe harbour = particles::harbour();
  r.parameter(harbour.edit("gravity"), &Swarm::rule, &Rule::gravity);
  r.parameter(harbour.edit("stiffness"), &Swarm::rule, &Rule::stiffness);
  r.parameter(harbour.edit("near_stiffness"), &Swarm::rule, &Rule::nearStiffness);
  r.parameter(harbour.edit("rest"), &Swarm::rule, &Rule::rest);
  r.parameter(harbour.edit("viscosity"), &Swarm::rule, &Rule::viscosity);
  r.parameter(harbour.edit("swell"), &Swarm::swell);
  r.parameter(harbour.edit("pick"), &Swarm::pick);
  r.edit("pick").max = r.edit("count").max - 1;
  // With no pressure at all they would fall into a few cells, and each would test thousands.
  r.edit("near_stiffness").min = r.edit("near_stiffness").logFrom = 0.001;
  r.defaults(
      {{"gravity", 0.0004}, {"stiffness", 0.001}, {"near_stiffness", 0.004}, {"swell", 0.3}, {"pick", 2080}});
  r.blank.rule.push = 0.02F;
  r.blank.rule.bounce = 0.3F;
}

void addParameters(SwarmRecipe& r) {
  r.parameter({.id = "count",
               .label = "Particles",
               .help = "As their number grows the particles shrink to fit, and take shorter steps.",
               .initial = 4096,
               .min = 100,
               .max = 65536,
               .logFrom = 100},
              &Swarm::count);
  r.parameter({.id = "steps",
               .label = "Steps a frame",
               .help = "More of them bring fine water back up to speed.",
               .initial = 2,
               .min = 1,
               .max = 12},
              &Swarm::steps);
  r.parameter({.id = "counted",
               .label = "Pressures",
               .help = "A particle adds its neighbour's pressure to its own, or by mistake doubles its own.",
               .choices = {{"both", "Both"}, {"own", "Its own"}}},
              &Swarm::counted);
  offerDevices(r, &Swarm::waters);
  addRuleParameters(r);
}

// As many as software GL takes quickly, so that a slow frame can be put down.
int stepsInRound(const Swarm& m) {
  return std::max(16'384 / m.count, 1);
}

void stepSomeOnGpu(Swarm& m, Turn turn) {
  std::vector<swarm::Step> steps;
  const int first = turn.round * stepsInRound(m);
  for (int k = first; k < std::min(first + stepsInRound(m), m.steps); ++k) steps.push_back(m.step(k));
  stepOnGpu(m.waters.forGpu(turn.round), steps, *turn.gpu);
}

void addPhases(SwarmRecipe& r) {
  using particles::coreCode;
  using swarm::roundsInStep;
  r.phase({"gpu-step",
           {passCode("swarm_gather.frag"),
            passCode("swarm_texels.glsl", "texels"),
            {"core/swarm/passes.cpp", "passes"},
            passCode("swarm_move.frag"),
            passCode("swarm_density.frag")}},
          stepSomeOnGpu,
          [](const Swarm& m) { return m.waters.onGpu() ? (m.steps - 1) / stepsInRound(m) + 1 : 0; });
  const Diagram gathered{
      Diagram::Kind::Star,
      "Pushes, gathered",
      {{"away", "away"}, {"q", "q", Ink::Pressure}, {"offset", "offset"}, {"push", "push", Ink::Spring}},
      {{"density", "density", Ink::Pressure}, {"shift", "shift", Ink::Spring}}};
  r.phase(
      {"cpu-step",
       {{"core/swarm/gather.cpp", "gather"},
        {"core/swarm/gather.cpp", "relax"},
        coreCode("pressure", "density"),
        coreCode("motion", "forces"),
        coreCode("motion", "move"),
        coreCode("motion", "bowl")},
       {gathered}},
      [](Swarm& m, Turn turn, auto trace) {
        stepRound(m.waters.forCpu(), m.step(turn.round / roundsInStep), turn.round % roundsInStep, trace);
      },
      [](const Swarm& m) { return m.waters.usesCpu() ? roundsInStep * m.steps : 0; });
  r.drawingCode = {
      {"sort",
       {passCode("swarm_sort.frag"),
        {"core/swarm/passes.cpp", "sort-passes"},
        passCode("swarm_cell.frag"),
        passCode("swarm_first.frag"),
        passCode("swarm_texels.glsl", "run")}},
      pingPongCode(),
      {"drops",
       {{"resources/shaders/swarm_drop.vert", "main"}, {"resources/shaders/swarm_drop.frag", "main"}}}};
  r.newCode = "gpu-step";
}

FieldAccess<Swarm> rows(std::vector<Vec2> Particles::* values) {
  return {[=](const Swarm& m) {
            Table table{m.count, 2, {}};
            for (const Vec2 v : m.water().*values) table.values.insert(table.values.end(), {v.x, v.y});
            return table;
          },
          [=](Swarm& m, const Table& table) {
            for (int i = 0; i < m.count; ++i)
              (m.waters.shown.*values)[i] = Vec2(table.values[2 * i], table.values[2 * i + 1]);
            m.waters.dropTwin();
          }};
}

void addReadings(SwarmRecipe& r) {
  r.observable({"height", "picked particle", Ink::Height},
               [](const Swarm& m) { return m.water().position[m.picked()].y; });
  r.observable({"energy", "each, on average"},
               [](const Swarm& m) { return kineticEnergy(m) + potentialEnergy(m); });
  r.observable({"kinetic", "kinetic", Ink::Speed}, swarm::kineticEnergy);
  r.observable({"difference", "largest |GPU − CPU|", Ink::Spring}, swarm::largestDifference);
  r.observable({"sort_passes", "passes in one sort", Ink::Muted}, [](const Swarm& m) {
    const glm::ivec2 size = swarm::textureSizeFor(m.count);
    return sizeOf(swarm::sortPasses(size.x * size.y));
  });
  r.field({"position"}, rows(&Particles::position));
  r.field({"velocity"}, rows(&Particles::velocity));
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy", "kinetic"}}, {"Difference", {"difference"}}};
  r.pickAt = swarm::nearestParticle;
  r.pickCount = [](const Swarm& m) { return m.count; };
  r.pickPlace = [](const Swarm& m) { return m.water().position[m.picked()]; };
  r.pickName = [](const Swarm& m) { return say("particle %1").arg(m.picked()); };
  r.whyBlownUp = [](const Swarm&) {
    return say("The pushes overshoot by more at every step, and a particle's speed has passed a million.");
  };
}

}  // namespace

SwarmRecipe gpuParticles() {
  SwarmRecipe r;
  r.become("further/gpu-particles", "A texel for each particle, and thousands of them.");
  r.hint = "Hover in the water to make waves  ·  Shift-click to find a particle's texel";
  r.pointerUse = PointerUse::Hovers;
  addParameters(r);
  r.featured = {"device", "twin", "count", "steps", "swell"};
  const auto crowd = [](const char* id, Phrase label, const char* count, const char* steps,
                        const char* twin) {
    return Preset{id, label, {{"count", count}, {"steps", steps}, {"twin", twin}}};
  };
  r.presets = {crowd("small", "1K", "1024", "1", "follows"), crowd("medium", "4K", "4096", "2", "follows"),
               crowd("large", "16K", "16384", "4", "off"), crowd("huge", "64K", "65536", "8", "off")};
  addPhases(r);
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Swarm& m, const Arguments& with) { m.pointer = Pointer::from(with); });
  r.action({"leave", {}}, [](Swarm& m, const Arguments&) { m.pointer = {}; });
  addReadings(r);
  r.draw = draw;
  r.openingFrame = 30;
  return r;
}

}  // namespace spindrift::further
