#include "lessons/course/lab/port_check.h"

#include "lessons/course/input/numbers.h"
#include "lessons/kit/input_error.h"

namespace spindrift {
namespace {

// The two mistakes that spoil every cell at once.
QString likelyCause(const Table& ours, const Table& theirs, double allowed) {
  const auto matches = [&](const auto& theirIndex) {
    for (int i = 0; i < sizeOf(ours.values); ++i)
      if (std::abs(ours.values[i] - theirs.values[theirIndex(i / ours.columns, i % ours.columns)]) > allowed)
        return false;
    return true;
  };
  if (matches([&](int row, int column) { return (ours.rows - 1 - row) * ours.columns + column; }))
    return Phrase(" It would match upside down: a table has its bottom row first.").text();
  if (ours.rows == ours.columns && matches([&](int row, int column) { return column * ours.columns + row; }))
    return Phrase(" It would match with rows and columns swapped.").text();
  return {};
}

}  // namespace

OneStep::OneStep(const Lesson& lesson, const Simulation& state, std::optional<int> phase)
    : state_(state.clone()), wholeFrame_(!phase) {
  for (int one = 0; one < state.phaseCount(); ++one)
    for (int round = 0; phase.value_or(one) == one && round < state.rounds(one); ++round)
      rounds_.emplace_back(one, round);
  if (phase && rounds_.empty())
    throw InputError(Phrase("the phase %1 is switched off by these parameters")
                         .text()
                         .arg(lesson.phases[*phase].id.c_str()));
}

double OneStep::runRound() {
  if (done_ < sizeOf(rounds_))
    state_->runPhase(rounds_[done_].first, rounds_[done_].second);
  else if (wholeFrame_)
    state_->closeFrame();
  return ++done_ / (sizeOf(rounds_) + 1.0);
}

std::unique_ptr<Simulation> steppedOnce(const Lesson& lesson, const Simulation& state,
                                        std::optional<int> phase) {
  OneStep step(lesson, state, phase);
  while (step.runRound() < 1) continue;
  return step.state().clone();
}

Difference differenceOf(const QString& field, const Table& ours, const Table& theirs, double tolerance) {
  double size = 0;
  for (const double value : ours.values) size = std::max(size, std::abs(value));
  const double allowed = tolerance * (size > 0 ? size : 1);
  const auto gap = [&](int i) { return theirs.values[i] - ours.values[i]; };
  const auto place = [&](int i) {
    return Phrase("row %1, column %2").text().arg(i / ours.columns).arg(i % ours.columns);
  };
  std::optional<int> first;
  int worst = 0;
  int count = 0;
  for (int i = 0; i < sizeOf(ours.values); ++i) {
    if (std::abs(gap(i)) > std::abs(gap(worst))) worst = i;
    if (std::abs(gap(i)) <= allowed) continue;
    first = first.value_or(i);
    ++count;
  }
  const QString all = QString::number(ours.values.size());
  if (!first)
    return {{},
            Phrase("%1 matches in all %2 cells; the largest difference is %3.")
                .text()
                .arg(field, all, shortNumber(std::abs(gap(worst)), 3))};
  return {first, Phrase("%1 first differs at %2: yours is %3 and Spindrift's %4, a difference of %5. %6 of "
                        "%7 cells differ, most at %8, by %9.")
                         .text()
                         .arg(field, place(*first), QString::number(theirs.values[*first], 'g', 8),
                              QString::number(ours.values[*first], 'g', 8), shortNumber(gap(*first), 4),
                              QString::number(count), all, place(worst), shortNumber(gap(worst), 4)) +
                     likelyCause(ours, theirs, allowed)};
}

}  // namespace spindrift
