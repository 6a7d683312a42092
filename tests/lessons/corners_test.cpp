#include <QRegularExpression>

#include "core/math/random.h"
#include "lessons/course/files/experiment_file.h"
#include "lessons/course/input/events.h"
#include "tests/support/each_lesson.h"
#include "tests/support/start_run.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

class Dice {
 public:
  Dice(const Lesson& lesson, int corner) : corner_(corner) {
    for (const char letter : lesson.id) seed_ = scramble(seed_ + letter);
  }
  double share() { return chance(seed_, corner_, ++draws_); }
  int below(int limit) { return static_cast<int>(share() * limit); }
  double oneOf(std::initializer_list<double> values) { return values.begin()[below(sizeOf(values))]; }

 private:
  std::uint64_t seed_ = 0;
  int corner_;
  int draws_ = 0;
};

double cornerValue(const Lesson& lesson, int index, Dice& dice) {
  const Parameter& parameter = lesson.parameters[index];
  if (parameter.id == "device") return onCpu(lesson, lesson.defaults())[index];
  if (parameter.program) return parameter.initial;
  if (parameter.formula) {
    const QStringList rules{"", "", "", "", "1/h", "sqrt(h)", "-k*h^3", "exp(t)", "0"};
    return parseValue(parameter, rules[dice.below(sizeOf(rules))]);
  }
  const double between = std::lerp(parameter.min, parameter.max, dice.share());
  return dice.oneOf(
      {parameter.min, parameter.max, parameter.initial, parameter.whole ? std::round(between) : between});
}

// Mostly at a place in the view, where it meets something; otherwise as far out as a script may ask.
Act cornerAct(const Lesson& lesson, const Scene& scene, Dice& dice) {
  Act act{dice.below(sizeOf(lesson.actions))};
  const ActionFacts& action = lesson.actions[act.action];
  for (int i = 0; i < sizeOf(action.arguments); ++i)
    act.with[i] = dice.oneOf({0, 1, 1, dice.share(), 40 * dice.share() - 20, dice.oneOf({1e5, -1e5, 1e-30})});
  if (!action.indexBelow.empty() || action.fixedCount > 0) act.with[0] = dice.oneOf({0, 1, 20, 1e5});
  if (action.id == "pointer" && dice.below(4) > 0)
    if (const auto at = scene.toWorld(scene.whole().at(Vec2{dice.share(), dice.share()})))
      act.with = {std::clamp<double>(at->x, -1e5, 1e5), std::clamp<double>(at->y, -1e5, 1e5),
                  dice.oneOf({0, 1, 1})};
  return act;
}

Scene sceneOf(const Lesson& lesson, const Simulation& state) {
  Scene scene{.size = {730, 420}};
  lesson.draw(state, scene);
  return scene;
}

// In bytes gone over, which unlike a time is the same on every machine.
double costOfFrame(const Simulation& state) {
  int rounds = 1;
  for (int phase = 0; phase < state.phaseCount(); ++phase) rounds += state.rounds(phase);
  return double(state.bytes()) * rounds;
}

Experiment cornerOf(const Lesson& lesson, int corner, double budget) {
  Dice dice(lesson, corner);
  Experiment run{&lesson, {lesson.defaults(), std::uint64_t(corner)}};
  for (int i = 0; i < sizeOf(lesson.parameters); ++i) run.origin.values[i] = cornerValue(lesson, i, dice);
  // Pre-warming is only more frames.
  if (const auto prewarm = indexOf(lesson.parameters, "prewarm")) run.origin.values[*prewarm] = dice.below(2);
  const auto state = lesson.create(run.origin.values, run.origin.seed, nullptr);
  const Scene scene = sceneOf(lesson, *state);
  double cost = costOfFrame(*state);
  for (int count = dice.below(10); count > 0; --count) {
    if (dice.below(2) == 0) {
      run.events.push_back({0, cornerAct(lesson, scene, dice)});
      continue;
    }
    const int parameter = dice.below(sizeOf(lesson.parameters));
    run.events.push_back({0, Change{parameter, cornerValue(lesson, parameter, dice)}});
    state->apply(run.events.back().event);
    cost = std::max(cost, costOfFrame(*state));
  }
  // The dearest corners get fewer frames, so that none takes long.
  run.frames = static_cast<int>(std::clamp(budget / cost, 2.0, 300.0));
  for (TimedEvent& timed : run.events) timed.frame = dice.below(run.frames);
  std::ranges::stable_sort(run.events, {}, &TimedEvent::frame);
  clampIndices(lesson, run.origin.values, run.events);
  return run;
}

bool isFinite(Vec2 point) {
  return std::isfinite(point.x) && std::isfinite(point.y);
}

bool isFinite(const Layer& layer) {
  const auto all = [](const auto& items, const auto& test) { return std::ranges::all_of(items, test); };
  if (const auto* marks = std::get_if<MarkLayer>(&layer.content))
    return all(marks->marks,
               [](const Mark& mark) { return isFinite(mark.from + mark.to) && std::isfinite(mark.radius); });
  if (const auto* triangles = std::get_if<TriangleLayer>(&layer.content))
    return all(triangles->corners, [](const Corner& corner) { return isFinite(corner.position); });
  if (const auto* shader = std::get_if<ShaderLayer>(&layer.content))
    return all(shader->data, [](Vec2 point) { return isFinite(point); });
  if (const auto* meshes = std::get_if<MeshLayer>(&layer.content))
    return all(meshes->meshes, [&](const Mesh& mesh) {
      return all(mesh.vertices, [](const MeshVertex& vertex) {
        return std::isfinite(glm::length(vertex.position + vertex.normal));
      });
    });
  return true;
}

bool saysNan(const QString& text) {
  static const QRegularExpression word(R"(\b(nan|inf)\b)");
  return text.contains(word);
}

// These give what is wrong, or nothing.
QString flawInObservables(const Lesson& lesson, const Simulation& state, bool afterTypedRule) {
  // A typed rule may have no energy, and its account then reads NaN.
  static const QRegularExpression account("^(energy.*|potential|plain_sum|lost|added|ledger)$");
  for (int i = 0; i < state.observableCount(); ++i) {
    const QString id = QString::fromStdString(lesson.observables[i].id);
    if (afterTypedRule && std::isnan(state.observe(i)) && id.contains(account)) continue;
    if (!std::isfinite(state.observe(i))) return id + " is not finite";
  }
  return {};
}

QString flawInView(const Lesson& lesson, const Simulation& state) {
  for (int i = 0; i < sizeOf(lesson.fields); ++i)
    if (!std::ranges::all_of(state.field(i).values, [](double value) { return std::isfinite(value); }))
      return QString::fromStdString("the field " + lesson.fields[i].id + " is not finite");
  const Scene scene = sceneOf(lesson, state);
  if (scene.layers.empty()) return "the scene is empty";
  for (const Layer& layer : scene.layers)
    if (!isFinite(layer)) return QString("layer %1 is not finite").arg(&layer - scene.layers.data());
  for (const Label& label : scene.labels)
    if (!isFinite(label.position) || saysNan(label.text)) return "a label is not finite: " + label.text;
  if (lesson.profile &&
      !std::ranges::all_of(lesson.profile(state), [](Vec2 point) { return isFinite(point); }))
    return "the profile is not finite";
  if (lesson.stability && std::isnan(lesson.stability(state).value_or(Meter()).value))
    return "the meter reads NaN";
  return {};
}

QString flawInRun(const Experiment& run) {
  const Lesson& lesson = *run.lesson;
  const auto flawInReason = [&](const Simulation& state) {
    const QString why = lesson.whyBlownUp(state);
    return why.isEmpty() || saysNan(why) ? "a blow-up is explained as '" + why + "'" : QString();
  };
  auto first = startRun(lesson, run.origin.values, run.origin.seed);
  if (first->blownUp()) return flawInReason(*first);
  Timeline timeline(std::move(first), TimelineOptions::forwardOnly());
  const auto rule = indexOf(lesson.parameters, "rule");
  bool afterTypedRule = rule && run.origin.values[*rule] != 0;
  auto event = run.events.begin();
  for (Frame frame = 0; frame <= run.frames && !timeline.blowUp(); ++frame) {
    timeline.seek(frame);
    // A paused page shows an event's effect before any step has judged it.
    const auto before = event;
    for (; event != run.events.end() && event->frame == frame && !timeline.blowUp(); ++event)
      timeline.record(event->event);
    afterTypedRule = afterTypedRule || (rule && timeline.state().parameter(*rule) != 0);
    QString flaw = flawInObservables(lesson, timeline.state(), afterTypedRule);
    if (flaw.isEmpty() && (event != before || frame == run.frames || timeline.blowUp()))
      flaw = flawInView(lesson, timeline.state());
    if (!flaw.isEmpty()) return QString("frame %1: %2").arg(timeline.frame()).arg(flaw);
  }
  return timeline.blowUp() ? flawInReason(timeline.state()) : QString();
}

}  // namespace

// Every parameter at once at an end, at its default or anywhere between, with changes and actions on the way.
// A blow-up that is caught and explained is a fair outcome. SPINDRIFT_CORNERS is the number for each lesson.
class CornersTest : public QObject {
  Q_OBJECT

  static constexpr int quickCorners = 4;

 private slots:
  void initTestCase_data() { addRowForEachLesson(); }

  void survives_data() {
    QTest::addColumn<int>("corner");
    const int asked = qEnvironmentVariableIntValue("SPINDRIFT_CORNERS");
    for (int corner = 0; corner < (asked > 0 ? asked : quickCorners); ++corner)
      QTest::addRow("%d", corner) << corner;
  }
  void survives() {
    QFETCH(const int, corner);
    const Experiment run = cornerOf(lessonUnderTest(), corner, corner < quickCorners ? 1e7 : 5e7);
    const QString flaw = flawInRun(run);
    if (!flaw.isEmpty()) qInfo("%s", QByteArray::fromStdString(experimentText(run)).simplified().constData());
    QVERIFY2(flaw.isEmpty(), qPrintable(flaw));
  }
};

QTEST_GUILESS_MAIN(CornersTest)
#include "corners_test.moc"
