#include <QGuiApplication>

#include "core/swarm/swarm.h"
#include "core/tank/tank.h"
#include "lessons/kit/sources.h"
#include "tests/support/gl_main.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

constexpr const char* fluid = "further/gpu-fluid";
constexpr const char* water = "further/gpu-particles";

// The largest difference, as a share of the largest value.
template <class Values>
double mismatch(const Values& actual, const Values& expected) {
  double difference = 0;
  double largest = 1e-30;
  for (int i = 0; i < sizeOf(expected); ++i) {
    if (!std::isfinite(actual[i])) return 1;
    difference = std::max<double>(difference, std::abs(actual[i] - expected[i]));
    largest = std::max<double>(largest, std::abs(expected[i]));
  }
  return difference / largest;
}

// Noise in every cell, so that no slip in an index or a wall can hide.
tank::Flow noisyFlow(int size) {
  tank::Flow flow;
  resize(flow.fluid, size, size);
  flow.dye.fill(Grid(size, size));
  for (int j = 1; j <= size; ++j)
    for (int i = 1; i <= size; ++i) {
      flow.fluid.velocity.set(i, j, 200.0F * Vec2(chance(1, i, j), chance(2, i, j)) - 100.0F);
      flow.fluid.pressure(i, j) = 50 * chance(3, i, j);
      flow.setDye(i, j, {chance(4, i, j), chance(5, i, j), chance(6, i, j)});
    }
  flow.applyAllWalls();
  return flow;
}

}  // namespace

// Run as the display is, and again imitating GL 3.3 and 4.1.
class GpuPassesTest : public QObject {
  Q_OBJECT

 public:
  explicit GpuPassesTest(Graphics* graphics) : graphics_(graphics) {}

 private:
  Graphics* graphics_;

 private slots:
  void initTestCase() {
    QVERIFY(graphics_ != nullptr);
    if (qEnvironmentVariableIsSet("MESA_GL_VERSION_OVERRIDE"))
      QCOMPARE(graphics_->gpuPath(), GpuPath::Fragment);
  }

  // Each of these steps switches on one more shader than the empty one, and the last all of them.
  void eachFluidPassAgreesWithItsKernel() {
    const tank::Jets jets{{{{5, 6}, 7, {30, -20}, 0.5F, {1, 0, 0.5F}},
                           {{9, 9}, 6, {-8, 2}, 1, {0, 1, 0}},
                           {{37, 1}, 4, {5, 50}, 0.2F, {0, 0, 1}},
                           {{20, 30}, 9, {0, 9}, 0.7F, {1, 1, 1}}}};
    const std::vector<std::pair<const char*, tank::Step>> steps{
        {"divergence and gradient", {}},
        {"jets", {.jets = jets}},
        {"diffusion", {.a = 0.7F, .diffusionSweeps = 3}},
        {"advection", {.dt = 0.03F}},
        {"one sweep", {.pressureSweeps = 1}},
        {"from zero", {.pressureSweeps = 6, .warm = false}},
        {"losses", {.damping = 0.9F, .dyeKept = 0.8F}},
        {"all", {jets, 0.02F, 0.3F, 2, 20, true, 0.99F, 0.9F}}};
    double worst = 0;
    for (const auto& [name, step] : steps) {
      tank::Flow gpu = noisyFlow(37);
      tank::Flow cpu = gpu;
      stepOnGpu(gpu, step, 0, *graphics_);
      for (int round = 0; round < roundsOf(step); ++round) stepRound(cpu, step, round, untraced);
      const auto gridsOf = [](const tank::Flow& f) {
        return std::array{f.fluid.velocity.x,
                          f.fluid.velocity.y,
                          f.fluid.divergence,
                          f.fluid.pressure,
                          f.dye[0],
                          f.dye[1],
                          f.dye[2]};
      };
      const auto actual = gridsOf(gpu);
      const auto expected = gridsOf(cpu);
      for (int k = 0; k < sizeOf(actual); ++k)
        worst = std::max(worst, mismatch(actual[k].cells(), expected[k].cells()));
      QVERIFY2(worst < 1e-4, name);
    }
    qInfo("largest mismatch: %.1e", worst);
  }

  void bothSortsSort() {
    for (const int count : {128, 1024, 8192, 65536})
      for (const auto passesOf : {swarm::bitonicPasses, swarm::mergePasses}) {
        const glm::ivec2 size = swarm::textureSizeFor(count);
        std::vector<std::pair<float, float>> expected;
        std::vector<float> values;
        for (int i = 0; i < count; ++i) {
          expected.emplace_back(std::floor(100 * chance(7, count, i)), i);
          values.insert(values.end(), {expected.back().first, expected.back().second});
        }
        std::ranges::sort(expected);
        graphics_->runPasses(passesOf(size), std::array{DataTexture{"order", size.x, size.y, 2, values}});
        for (int i = 0; i < count; ++i) QVERIFY(expected[i] == std::pair(values[2 * i], values[2 * i + 1]));
      }
  }

  void bothSortsGiveTheSameWater() {
    Trial merged(water, "count=700&twin=off", graphics_);
    QVERIFY(merged.field(90, "position") ==
            Trial(water, "count=700&twin=off&sort=bitonic", graphics_).field(90, "position"));
  }

  // From random places, some beyond the bowl and two on one spot.
  void eachParticlePassAgreesWithItsKernel() {
    const std::vector<std::pair<const char*, swarm::Step>> steps{
        {"move and bowl", {.rule = {.gravity = 0.002F, .lean = 0.4F, .bounce = 0.3F}}},
        {"pointer", {.rule = {.push = 0.02F}, .pointer = {{0.1F, -0.1F}, true}}},
        {"pressure", {.rule = {.stiffness = 0.001F, .rest = 2}}},
        {"near pressure", {.rule = {.reach = 0.03F, .nearStiffness = 0.004F}}},
        {"viscosity", {.rule = {.viscosity = 0.5F}}},
        {"own pressure",
         {.rule = {.stiffness = 0.001F, .nearStiffness = 0.002F}, .counted = swarm::Counted::Own}}};
    float worst = 0;
    for (const auto& [name, step] : steps)
      for (const int count : {100, 512, 777}) {
        swarm::Particles gpu;
        for (int i = 0; i < count; ++i) {
          gpu.position.push_back(0.42F * particles::Dice{1}.inDisc(std::max(i, 1)));
          gpu.velocity.push_back(0.01F * particles::Dice{2}.inDisc(std::max(i, 1)));
        }
        gpu.previous = gpu.position;
        swarm::Particles cpu = gpu;
        stepOnGpu(gpu, std::array{step}, *graphics_);
        for (int round = 0; round < swarm::roundsInStep; ++round) stepRound(cpu, step, round, untraced);
        for (int i = 0; i < count; ++i) {
          const float apart = glm::distance(gpu.position[i], cpu.position[i]) +
                              glm::distance(gpu.velocity[i], cpu.velocity[i]);
          QVERIFY2(apart < 1e-6F, name);
          worst = std::max(worst, apart);
        }
      }
    qInfo("largest distance: %.1e", worst);
  }

  void theFluidsTwinDiffersOnlyByRounding() {
    Trial trial(fluid, "", graphics_);
    const double worst = std::ranges::max(trial.over(1, 60, "difference"));
    qInfo("largest difference: %.1e", worst);
    QVERIFY(pageOf(trial.lesson()).simplified().contains("stays below 0.001 cells a second"));
    // Some must show, or it was the CPU that ran.
    QVERIFY(worst > 0 && worst < 0.001);
    const double other =
        Trial::following(fluid, "let the twin keep Gauss-Seidel", graphics_).at(10, "difference");
    qInfo("with Gauss-Seidel: %.1e", other);
    QVERIFY(other > 100 * worst);
  }

  void aFreeTwinsRoundingsAddUpSlowly() {
    const auto worstOf = [](Trial trial) { return std::ranges::max(trial.over(1, 900, "difference")); };
    const double following = worstOf(Trial(fluid, "size=64", graphics_));
    const double drifting = worstOf(Trial::following(fluid, "Let the twin run free", graphics_));
    qInfo("following: %.1e; running free: %.1e", following, drifting);
    QVERIFY(drifting > 2 * following && drifting < 0.01);
  }

  void theWatersTwinDiffersOnlyByRounding() {
    const double worst = std::ranges::max(Trial(water, "", graphics_).over(1, 120, "difference"));
    const double largest = Trial(water, "count=65536&steps=1", graphics_).at(2, "difference");
    const double drifted = Trial::following(water, "Let it run free", graphics_).at(300, "difference");
    qInfo("largest difference: %.1e; of 65,536: %.1e; running free: %.1e", worst, largest, drifted);
    QVERIFY(worst > 0 && worst < 1e-5 && largest < 1e-5 && drifted > 0.1);
  }

  void aFreeTwinIsTheRunOnTheCpu() {
    const QString items = "size=48&twin=free&method=gauss-seidel";
    Trial gpu(fluid, items, graphics_);
    Trial cpu(fluid, items);
    double largest = 0;
    for (const char* id : {"vx", "vy"}) {
      const Table actual = gpu.field(20, id);
      const Table expected = cpu.field(20, id);
      for (int i = 0; i < sizeOf(actual.values); ++i)
        largest = std::max(largest, std::abs(actual.values[i] - expected.values[i]));
    }
    VERIFY_NEAR(gpu.at(20, "difference"), largest, 1e-6 * largest);
  }

  void seekingEqualsPlaying() {
    const QString switches = "&at=10:twin=free&at=25:device=cpu&at=30:device=gpu&at=35:twin=off";
    for (const auto& [lesson, items] : {std::pair(fluid, "size=40&do=5:pointer:9,9,1&at=20:size=57"),
                                        std::pair(water, "count=300&do=5:pointer:0,0,0&at=20:count=700")}) {
      Trial trial(lesson, items + switches, graphics_);
      std::vector<std::uint64_t> hashes;
      for (Frame frame = 0; frame <= 45; ++frame) hashes.push_back(trial.state(frame).hash());
      for (Frame frame = 44; frame >= 0; frame -= 7) QCOMPARE(trial.state(frame).hash(), hashes[frame]);
    }
  }

  void onlyWhatDiffersIsUploaded() {
    for (const auto& [lesson, items] : {std::pair(fluid, "size=40"), std::pair(water, "count=300")}) {
      Trial trial(lesson, items, graphics_);
      trial.state(1);
      const int uploads = graphics_->uploads();
      trial.state(10);
      QCOMPARE(graphics_->uploads(), uploads);
      trial.state(3);
      QVERIFY(graphics_->uploads() > uploads);
    }
  }

  void drawingInBetweenDisturbsNothing() {
    for (const auto& [lesson, items] : {std::pair(fluid, "size=40"), std::pair(water, "count=300")}) {
      const std::uint64_t undrawn = Trial(lesson, items, graphics_).state(6).hash();
      Trial trial(lesson, items, graphics_);
      for (Frame frame = 0; frame < 6; ++frame)
        graphics_->image(sceneOf(trial.lesson(), trial.state(frame), {300, 200}), {300, 200});
      QCOMPARE(trial.state(6).hash(), undrawn);
    }
  }
};

SPINDRIFT_GL_TEST_MAIN(QGuiApplication, GpuPassesTest)
#include "gpu_passes_test.moc"
