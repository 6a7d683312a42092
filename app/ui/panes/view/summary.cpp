#include "app/ui/panes/view/summary.h"

#include <QCoreApplication>

#include "lessons/course/input/numbers.h"

namespace spindrift {
namespace {

struct ViewSummary {
  Q_DECLARE_TR_FUNCTIONS(Summary)
};

}  // namespace

QString summaryOf(const Player& player, const Scene& scene) {
  constexpr int mostLabels = 12;
  const Lesson& lesson = player.lesson();
  const Simulation& state = player.shownState();
  const auto observed = [&](int index) { return shortNumber(state.observe(index), 3); };
  QStringList said{lesson.summary.text(), (player.clock().playing() ? ViewSummary::tr("Playing, at frame %1.")
                                                                    : ViewSummary::tr("Paused at frame %1."))
                                              .arg(player.frame())};
  if (const QString reason = player.run().blowUpReason(); !reason.isEmpty())
    said << ViewSummary::tr("It blew up. %1").arg(reason);
  if (lesson.pickName) said << ViewSummary::tr("Picked: %1.").arg(lesson.pickName(state));
  said << ViewSummary::tr("Height %1, energy %2.")
              .arg(observed(lesson.roles.height), observed(lesson.roles.energy));
  QStringList labels;
  for (const Label& label : scene.labels)
    // A bare number means nothing without its place.
    if (std::ranges::count_if(label.text, [](QChar one) { return one.isLetter(); }) > 2) labels << label.text;
  labels.removeDuplicates();
  if (!labels.isEmpty()) said << ViewSummary::tr("Labelled: %1.").arg(labels.mid(0, mostLabels).join("; "));
  said << lesson.hint.text() + '.';
  return said.join(' ');
}

}  // namespace spindrift
