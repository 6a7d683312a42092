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

namespace spindrift {
namespace {

template <class Model>
std::vector<Lesson> published(std::initializer_list<Recipe<Model> (*)()> recipes) {
  std::vector<Lesson> lessons;
  for (const auto recipe : recipes) lessons.push_back(recipe().publish());
  return lessons;
}

}  // namespace

const std::vector<Chapter>& chapters() {
  static const std::vector<Chapter> all{
      {"springs", "Springs", "One rule for one point, and a wave that nobody programmed.",
       published({springs::oscillator, springs::friction, springs::pair, springs::chain, springs::neighbours,
                  springs::surface, springs::curves, springs::crossing, springs::gpu, springs::shading,
                  springs::blob})},
      {"pool", "The pool", "The chain in two dimensions, lit until it looks like water.",
       published({pool::grid, pool::exciters, pool::edges, pool::weight, pool::lighting, pool::rain})},
      {"metal", "Liquid metal", "A sheet that tears and heals, made of points that never meet.",
       published(
           {metal::field, metal::blocks, metal::springs, metal::push, metal::colour, metal::highlights})},
      {"particles", "Particle water", "A hundred particles that slosh in a bowl and carry a boat.",
       published({particles::shader, particles::forces, particles::bowl, particles::pressure,
                  particles::waterline, particles::boat, particles::smoke, particles::harbour})},
      {"drift", "Drift", "A fluid on a grid, and the thousands of lines that reveal it.",
       published({drift::lines, drift::noise, drift::animated, drift::velocity, drift::diffusion,
                  drift::walls, drift::advection, drift::projection, drift::easing, drift::colour,
                  drift::prewarm, drift::full})},
      {"further",
       "Going further",
       "Nine ways onward: truer, faster, and on the GPU.",
       {further::dye().publish(), further::brush().publish(), further::maccormack().publish(),
        further::solvers().publish(), further::cavity().publish(), further::gpuFluid().publish(),
        further::gpuParticles().publish(), further::fountain().publish(), further::cohesion().publish()}},
  };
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
