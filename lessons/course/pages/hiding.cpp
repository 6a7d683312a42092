#include "lessons/course/pages/hiding.h"

#include <algorithm>
#include <numeric>

namespace spindrift {

std::unique_ptr<Simulation> withOtherSecrets(const Page& page, const Simulation& state) {
  std::unique_ptr<Simulation> other;
  for (const int index : page.hidden) {
    const Parameter& parameter = page.lesson->parameters[index];
    // A count or a choice sizes the state, and shows in the picture anyway.
    if (parameter.whole || parameter.formula || !parameter.choices.empty()) continue;
    if (!other) other = state.clone();
    const double value = state.parameter(index);
    other->adjust({index, std::midpoint(value, 2 * value < parameter.min + parameter.max ? parameter.max
                                                                                         : parameter.min)});
  }
  return other;
}

void dropTellingLabels(const Page& page, const Lesson& drawing, const Simulation& state, Scene& scene) {
  const auto other = withOtherSecrets(page, state);
  if (!other) return;
  Scene otherwise{.size = scene.size, .ghostReach = scene.ghostReach};
  drawing.draw(*other, otherwise);
  std::erase_if(scene.labels, [&](const Label& label) {
    return std::ranges::any_of(label.text, [](QChar sign) { return sign.isDigit(); }) &&
           std::ranges::count(otherwise.labels, label.text, &Label::text) == 0;
  });
}

QString whyBlownUpOn(const Page& page, const Simulation& state) {
  const auto other = withOtherSecrets(page, state);
  const QString reason = page.lesson->whyBlownUp(state);
  return other && page.lesson->whyBlownUp(*other) != reason
             ? Phrase("The reason lies in a hidden setting.").text()
             : reason;
}

}  // namespace spindrift
