#include "lessons/catalog.h"

#include <algorithm>

#include "lessons/drift/recipes.h"
#include "lessons/further/flow.h"
#include "lessons/further/gpu_recipes.h"
#include "lessons/further/liquids.h"
#include "lessons/further/solvers.h"
#include "lessons/input/names.h"
#include "lessons/metal/recipes.h"
#include "lessons/particles/recipes.h"
#include "lessons/pool/recipes.h"
#include "lessons/springs/recipes.h"

// Declares a lesson's function where it is listed, so that it needs a header only once another builds on it.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define LESSON(Type, name)   \
  [] {                       \
    extern Type name();      \
    return name().publish(); \
  }()
// NOLINTEND(bugprone-macro-parentheses)

namespace spindrift {

namespace springs {
static Chapter chapter() {
  return {"springs",
          "Springs",
          "One rule for one point, and a wave that nobody programmed.",
          {
              LESSON(SpringsRecipe, oscillator),
              LESSON(SpringsRecipe, friction),
              LESSON(SpringsRecipe, pair),
              LESSON(SpringsRecipe, chain),
              LESSON(SpringsRecipe, neighbours),
              LESSON(SpringsRecipe, surface),
              LESSON(SpringsRecipe, curves),
              LESSON(SpringsRecipe, crossing),
              LESSON(SpringsRecipe, gpu),
              LESSON(SpringsRecipe, shading),
              LESSON(SpringsRecipe, blob),
          }};
}
}  // namespace springs

namespace pool {
static Chapter chapter() {
  return {"pool",
          "The pool",
          "The chain in two dimensions, lit until it looks like water.",
          {
              LESSON(PoolRecipe, grid),
              LESSON(PoolRecipe, exciters),
              LESSON(PoolRecipe, edges),
              LESSON(PoolRecipe, weight),
              LESSON(PoolRecipe, lighting),
              LESSON(PoolRecipe, rain),
          }};
}
}  // namespace pool

namespace metal {
static Chapter chapter() {
  return {"metal",
          "Liquid metal",
          "A sheet that tears and heals, made of points that never meet.",
          {
              LESSON(MetalRecipe, field),
              LESSON(MetalRecipe, blocks),
              LESSON(MetalRecipe, springs),
              LESSON(MetalRecipe, push),
              LESSON(MetalRecipe, colour),
              LESSON(MetalRecipe, highlights),
          }};
}
}  // namespace metal

namespace particles {
static Chapter chapter() {
  return {"particles",
          "Particle water",
          "A hundred particles that slosh in a bowl and carry a boat.",
          {
              LESSON(WaterRecipe, shader),
              LESSON(WaterRecipe, forces),
              LESSON(WaterRecipe, bowl),
              LESSON(WaterRecipe, pressure),
              LESSON(WaterRecipe, waterline),
              LESSON(WaterRecipe, boat),
              LESSON(WaterRecipe, smoke),
              LESSON(WaterRecipe, harbour),
          }};
}
}  // namespace particles

namespace drift {
static Chapter chapter() {
  return {"drift",
          "Drift",
          "A fluid on a grid, and the thousands of lines that reveal it.",
          {
              LESSON(DriftRecipe, lines),
              LESSON(DriftRecipe, noise),
              LESSON(DriftRecipe, animated),
              LESSON(DriftRecipe, velocity),
              LESSON(DriftRecipe, diffusion),
              LESSON(DriftRecipe, walls),
              LESSON(DriftRecipe, advection),
              LESSON(DriftRecipe, projection),
              LESSON(DriftRecipe, easing),
              LESSON(DriftRecipe, colour),
              LESSON(DriftRecipe, prewarm),
              LESSON(DriftRecipe, full),
          }};
}
}  // namespace drift

namespace further {
static Chapter chapter() {
  return {"further",
          "Going further",
          "Nine ways onward: truer, faster, and on the GPU.",
          {
              LESSON(drift::DriftRecipe, dye),
              LESSON(drift::DriftRecipe, brush),
              LESSON(drift::DriftRecipe, maccormack),
              LESSON(drift::DriftRecipe, solvers),
              LESSON(drift::DriftRecipe, cavity),
              LESSON(Recipe<tank::Tank>, gpuFluid),
              LESSON(Recipe<swarm::Swarm>, gpuParticles),
              LESSON(Recipe<particles::Fountain>, fountain),
              LESSON(Recipe<metal::Mercury>, cohesion),
          }};
}
}  // namespace further

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> all{springs::chapter(),   pool::chapter(),  metal::chapter(),
                                        particles::chapter(), drift::chapter(), further::chapter()};
  return all;
}

const std::vector<const Lesson*>& course() {
  static const auto all = [] {
    std::vector<const Lesson*> lessons;
    for (const Chapter& chapter : chapters())
      for (const Lesson& lesson : chapter.lessons) lessons.push_back(&lesson);
    return lessons;
  }();
  return all;
}

const Chapter& chapterOf(const Lesson& lesson) {
  return *std::ranges::find_if(
      chapters(), [&](const Chapter& chapter) { return indexOf(chapter.lessons, lesson.id).has_value(); });
}

const Lesson* lessonAfter(const Lesson& lesson, int places) {
  const auto index = std::ranges::find(course(), &lesson) - course().begin() + places;
  return index >= 0 && index < sizeOf(course()) ? course()[index] : nullptr;
}

const Lesson& lessonNamed(const QString& id) {
  QStringList ids;
  for (const Lesson* lesson : course()) ids << QString::fromStdString(lesson->id);
  return *course()[indexOfName(ids, id, say("lesson"))];
}

const Lesson& destination() {
  return **std::ranges::find_if(course(), &Lesson::screensaver);
}

}  // namespace spindrift
