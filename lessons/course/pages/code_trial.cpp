#include "lessons/course/pages/code_trial.h"

#include "core/math/random.h"
#include "lessons/course/lab/measure.h"
#include "lessons/kit/input_error.h"
#include "lessons/lua/lua_array.h"
#include "lessons/lua/own_code.h"
#include "lessons/lua/round.h"

namespace spindrift {

namespace {

Numbers numbersOf(const Name& name, Simulation& state) {
  return std::get<Numbers>(name.get(state.edited(), {}));
}

// 0 on the outermost elements, which of a grid are its walls.
int depthOf(const Numbers& numbers, int index) {
  const auto within = [](int place, int count) { return std::min(place, count - 1 - place); };
  if (numbers.columns == 0) return within(index, numbers.count);
  return std::min(within(index % numbers.columns, numbers.columns),
                  within(index / numbers.columns, numbers.count / numbers.columns));
}

double variedValue(const Parameter& slider, double usual, int trial, double share) {
  if (!slider.choices.empty()) return (int(usual) + trial) % sizeOf(slider.choices);
  if (slider.whole)
    return std::clamp(std::round(usual * (0.6 + 0.6 * share)) + trial % 2, slider.min, slider.max);
  if (usual == 0) return slider.max * (0.02 + 0.1 * share);
  return usual >= 0.9 * slider.max ? usual * (0.8 + 0.19 * share)
                                   : std::clamp(usual * (0.6 + share), slider.min, slider.max);
}

// So that no element, and no edge, is at rest or like its neighbours.
void roughen(const Numbers& numbers, std::uint64_t seed, int array) {
  glm::dvec2 mean(0);
  double squares = 0;
  for (int i = 0; i < numbers.count; ++i) mean += numbers.at(i) / double(numbers.count);
  for (int i = 0; i < numbers.count; ++i) squares += glm::dot(numbers.at(i) - mean, numbers.at(i) - mean);
  const double spread = std::sqrt(squares / numbers.count) / 4;
  const double size = numbers.grid != nullptr ? std::max(spread, 3.0)
                      : spread > 0            ? spread
                                              : 1 + 4 * glm::length(mean);
  for (int i = 0; i < numbers.count; ++i) {
    if (numbers.walled && depthOf(numbers, i) == 0) continue;
    const glm::dvec2 noise(chance(seed, array, 2 * i), chance(seed, array, 2 * i + 1));
    numbers.set(i, numbers.type == Numbers::Type::Flag ? glm::round(noise)
                                                       : numbers.at(i) + size * (2.0 * noise - 1.0));
  }
}

QString textOf(const Numbers& numbers, int index) {
  const glm::dvec2 value = numbers.at(index);
  if (numbers.type == Numbers::Type::Flag) return value.x != 0 ? "true" : "false";
  const auto part = [](double number) { return QString::number(number, 'g', 6); };
  return numbers.vectors ? QString("vec(%1, %2)").arg(part(value.x), part(value.y)) : part(value.x);
}

// Lua works in doubles, and may add in any order.
double allowedGap(const Numbers& was, const Numbers& ours) {
  double change = 0;
  double size = 0;
  for (int i = 0; i < ours.count; ++i) {
    change = std::max(change, glm::distance(ours.at(i), was.at(i)));
    size = std::max(size, glm::length(ours.at(i)));
  }
  return ours.type == Numbers::Type::Float ? 1e-3 * change + 2e-5 * size : 1e-6 * change + 1e-9 * size;
}

void noteDifferences(const Name& name, const Numbers& was, const Numbers& ours, const Numbers& theirs,
                     std::optional<Mismatch>& mismatch) {
  const double allowed = allowedGap(was, ours);
  std::optional<int> first;
  int count = 0;
  bool untouched = true;
  for (int i = 0; i < ours.count; ++i) {
    untouched = untouched && ours.at(i) == was.at(i);
    if (glm::distance(ours.at(i), theirs.at(i)) <= allowed) continue;
    if (!mismatch) mismatch.emplace();
    ++count;
    const int depth = depthOf(ours, i);
    // A wall cell only mirrors the cell that went wrong.
    if (!first || (ours.grid != nullptr && depth > 0 && depthOf(ours, *first) == 0)) first = i;
    mismatch->onlyWalls = mismatch->onlyWalls && ours.grid != nullptr && depth == 0;
    mismatch->onlyEdges = mismatch->onlyEdges && ours.count > 2 && depth <= (ours.walled ? 1 : 0);
    mismatch->reversed =
        mismatch->reversed &&
        (glm::length(ours.at(i) + theirs.at(i) - 2.0 * was.at(i)) <= 2 * allowed ||
         glm::length(ours.at(i) + theirs.at(i)) <= 2 * allowed || (ours.grid != nullptr && depth == 0));
  }
  if (!first) return;
  if (untouched) mismatch->meddled = QString::fromUtf8(name.id().data(), sizeOf(name.id()));
  if (!mismatch->first.isEmpty()) return;
  mismatch->first = say("The first to differ is `%1`: yours is `%2`, and the built-in phase gives `%3`.")
                        .arg(elementName(name, ours, *first), textOf(theirs, *first), textOf(ours, *first));
  if (ours.count > 1) mismatch->first += ' ' + say("In all, %1 of %2 differ.").arg(count).arg(ours.count);
}

}  // namespace

Job<std::unique_ptr<Simulation>> CodeTrial::run(std::optional<QString> code, Reads reads,
                                                std::optional<Change> change) const {
  auto state = before->clone();
  if (change) state->adjust(*change);
  if (code) state->adjust({lesson.roles.code, numberOf({{lesson.phases[phase].id, *code}})});
  for (int round = 0; round < before->rounds(phase); ++round) {
    co_await [](const KeepGoing& keepGoing) { return !keepGoing || keepGoing(); };
    if (reads == Reads::Live)
      state->runPhase(phase, round);
    else if (runInLua(code.value_or(""), {lesson, *state, phase, round, nullptr, state->clone().get()}))
      break;
  }
  co_return state;
}

std::optional<Mismatch> CodeTrial::compare(Simulation& ours, Simulation& theirs) const {
  const Script& script = lesson.phases[phase].script;
  std::optional<Mismatch> mismatch;
  for (const Name& name : script.names)
    if ((name.kind == Name::Kind::Array || name.kind == Name::Kind::Variable) &&
        std::ranges::count(script.scratch, name.id()) == 0)
      noteDifferences(name, numbersOf(name, *before), numbersOf(name, ours), numbersOf(name, theirs),
                      mismatch);
  if (mismatch && mismatch->onlyWalls) mismatch->reversed = false;
  return mismatch;
}

Job<CodeTrial> prepareTrial(const Page& page, const Exercise& exercise, int number) {
  const Lesson& lesson = *page.lesson;
  Experiment run = page.experiment(exercise.reading.setup, exercise.reading.frames);
  const std::uint64_t seed = run.origin.seed = scramble(number);
  for (const int index : exercise.varied)
    run.origin.values[index] =
        variedValue(lesson.parameters[index], run.origin.values[index], number, chance(seed, -1, index));
  std::unique_ptr<Simulation> state;
  auto running = measureRun(run, {}, &state);
  co_await std::move(running);
  if (!state) throw InputError(say("its setup blows up within %1 frames").arg(run.frames));

  int array = 0;
  for (const Name& name : lesson.phases[exercise.phase].script.names)
    if (name.kind == Name::Kind::Array) roughen(numbersOf(name, *state), seed, ++array);
  for (int phase = 0; phase < exercise.phase; ++phase)
    for (int round = 0; round < state->rounds(phase); ++round) state->runPhase(phase, round);
  if (state->rounds(exercise.phase) == 0)
    throw InputError(say("the phase %1 is switched off by these parameters")
                         .arg(lesson.phases[exercise.phase].id.c_str()));
  co_return CodeTrial{lesson, exercise.phase, std::move(state)};
}

}  // namespace spindrift
