#pragma once

#include <stdexcept>
#include <type_traits>

#include "core/sim/model_simulation.h"
#include "lessons/lesson.h"

namespace spindrift {

// A lesson being written, in terms of its model. Each lesson takes the recipe of the one before and
// adds its idea. Adding something under an id that is already there replaces it in place.
template <class Model>
class Recipe : public LessonFacts, public Readings<Model> {
 public:
  using Rounds = std::function<int(const Model&)>;

  // Starts the next lesson from this one: what is about a single page does not carry over.
  void become(std::string nextId, Phrase nextSummary) {
    id = std::move(nextId);
    summary = nextSummary;
    presets.clear();
    drawingCode.clear();
    this->traceDrawing = {};
    without = {};
    plots.resize(std::min<std::size_t>(plots.size(), 2));
  }

  // `path` is the chain of member pointers from the model to the value.
  template <class... Members>
  void parameter(Parameter parameter, Members... path) {
    using Value = std::remove_reference_t<decltype((std::declval<Model&>().*....*path))>;
    if constexpr (std::is_same_v<Value, bool>) parameter.choices = {{"off", "Off"}, {"on", "On"}};
    if (!parameter.choices.empty()) parameter.max = sizeOf(parameter.choices) - 1;
    parameter.whole = !std::is_floating_point_v<Value>;
    put(parameters_, mechanics_.setters, std::move(parameter), [path...](Model& model, double value) {
      if constexpr (std::is_floating_point_v<Value>)
        (model.*....*path) = static_cast<Value>(value);
      else
        (model.*....*path) = static_cast<Value>(static_cast<int>(value));
    });
  }
  bool has(std::string_view parameterId) const { return indexOf(parameters_, parameterId).has_value(); }
  Parameter& edit(std::string_view parameterId) { return parameters_[find(parameters_, parameterId)]; }
  void defaults(std::initializer_list<std::pair<std::string_view, double>> values) {
    for (const auto& [parameterId, value] : values) edit(parameterId).initial = value;
  }
  void drop(std::initializer_list<std::string_view> parameterIds) {
    for (const auto parameterId : parameterIds) erase(parameters_, mechanics_.setters, parameterId);
  }

  void phase(Listing listing, std::function<void(Model&, Turn)> run, Rounds rounds = {}) {
    if (!rounds) rounds = [](const Model&) { return 1; };
    put(phases_, mechanics_.phases, std::move(listing), Phase<Model>{std::move(run), std::move(rounds)});
  }
  // For a kernel with probes, which `run` hands its third argument. That watches the model's watched().
  template <std::invocable<Model&, Turn, Untraced> Run>
  void phase(Listing listing, Run run, Rounds rounds = {}) {
    const auto either = [run = std::move(run)](Model& model, Turn turn) {
      if (turn.notes == nullptr)
        run(model, turn, untraced);
      else
        run(model, turn, Traced(turn.notes, model.watched()));
    };
    phase(std::move(listing), either, std::move(rounds));
  }
  // Another recipe's phase, which runs only `when`.
  void borrowPhase(const Recipe& from, std::string_view phaseId,
                   const std::function<bool(const Model&)>& when) {
    const int index = find(from.phases_, phaseId);
    const Phase<Model>& borrowed = from.mechanics_.phases[index];
    phase(from.phases_[index], borrowed.run,
          [when, rounds = borrowed.rounds](const Model& model) { return when(model) ? rounds(model) : 0; });
  }
  // Makes a piece of drawing code the last stop inside a frame.
  void traceAlso(const std::string& listing, std::function<void(const Model&, Traced)> run,
                 std::vector<Diagram> diagrams = {}) {
    tracedDrawing = listing;
    drawingCode[find(drawingCode, listing)].diagrams = std::move(diagrams);
    this->traceDrawing = [run = std::move(run)](const Model& model, Notes& notes) {
      run(model, Traced(&notes, model.watched()));
    };
  }
  void clearPhases() {
    phases_.clear();
    mechanics_.phases.clear();
  }

  void observable(Observable observable, std::function<double(const Model&)> read) {
    put(observables_, mechanics_.observables, std::move(observable), std::move(read));
  }
  void dropObservables(std::initializer_list<std::string_view> ids) {
    for (const auto observableId : ids) erase(observables_, mechanics_.observables, observableId);
  }

  void field(Field field, FieldAccess<Model> access) {
    if (field.derived) access.write = [](Model&, const Table&) {};
    put(fields_, mechanics_.fields, std::move(field), std::move(access));
  }

  void action(Action action, std::function<void(Model&, const Arguments&)> apply) {
    put(actions_, mechanics_.actions, std::move(action), std::move(apply));
  }
  Action& editAction(std::string_view actionId) { return actions_[find(actions_, actionId)]; }
  void dropAction(std::string_view actionId) { erase(actions_, mechanics_.actions, actionId); }

  // What the lesson fixes in its model and offers no parameter for.
  Model blank;

  Lesson publish() const {
    Lesson lesson;
    static_cast<LessonFacts&>(lesson) = *this;
    static_cast<Readings<Simulation>&>(lesson) = {
        erased(this->draw),         erased(this->pickAt),       erased(this->pickName),
        erased(this->profile),      erased(this->stability),    erased(this->whyBlownUp),
        erased(this->warmUpFrames), erased(this->steer),        erased(this->pickCount),
        erased(this->pickPlace),    erased(this->drawGhost),    erased(this->ghostReach),
        erased(this->pickSpot),     erased(this->traceDrawing), erased(this->caveat)};
    lesson.parameters = parameters_;
    lesson.phases = phases_;
    lesson.observables = observables_;
    lesson.fields = fields_;
    lesson.actions = actions_;
    lesson.create = [model = blank, mechanics = std::make_shared<const Mechanics<Model>>(mechanics_)](
                        std::vector<double> values, std::uint64_t seed, GpuPort* gpu) {
      return std::make_unique<ModelSimulation<Model>>(model, mechanics, std::move(values), seed, gpu);
    };
    return lesson;
  }

 private:
  template <class Info>
  static int find(const std::vector<Info>& infos, std::string_view wanted) {
    if (const auto index = indexOf(infos, wanted)) return *index;
    throw std::logic_error("a recipe names something that it lacks: " + std::string(wanted));
  }

  template <class Info, class Function>
  static void put(std::vector<Info>& infos, std::vector<Function>& functions, Info info,
                  std::type_identity_t<Function> function) {
    if (const auto index = indexOf(infos, info.id)) {
      infos[*index] = std::move(info);
      functions[*index] = std::move(function);
    } else {
      infos.push_back(std::move(info));
      functions.push_back(std::move(function));
    }
  }

  template <class Info, class Function>
  static void erase(std::vector<Info>& infos, std::vector<Function>& functions, std::string_view unwanted) {
    const int index = find(infos, unwanted);
    infos.erase(infos.begin() + index);
    functions.erase(functions.begin() + index);
  }

  template <class Result, class... Extra>
  static std::function<Result(const Simulation&, Extra...)> erased(
      const std::function<Result(const Model&, Extra...)>& reading) {
    if (!reading) return {};
    return [reading](const Simulation& simulation, Extra... extra) {
      return reading(ModelSimulation<Model>::modelOf(simulation), extra...);
    };
  }

  Mechanics<Model> mechanics_;
  std::vector<Parameter> parameters_;
  std::vector<Listing> phases_;
  std::vector<Observable> observables_;
  std::vector<Field> fields_;
  std::vector<Action> actions_;
};

// A phase's rounds, from whether it is switched on.
inline int onceIf(bool on) {
  return on ? 1 : 0;
}

// For labels in scenes and for sentences that hold numbers.
inline QString say(Phrase words) {
  return words.text();
}

// Writes a number for a label, with a proper minus sign.
inline QString decimals(double value, int places) {
  const bool showsAsZero = std::abs(value) < 0.5 * std::pow(10, -places);
  return withLocalPoint(QString::number(showsAsZero ? 0 : value, 'f', places)).replace('-', QChar(0x2212));
}

}  // namespace spindrift
