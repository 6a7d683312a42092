#include "lessons/kit/recipe.h"

#include <charconv>
#include <stdexcept>
#include "lessons/kit/series.h"

namespace spindrift {
namespace {

void require(bool holds, const Lesson& lesson, std::string_view id) {
  if (!holds)
    throw std::logic_error(lesson.id + " names '" + std::string(id) + "', which it or its vocabulary lacks");
}

// A float is taken as it was written: 0.1, and not 0.100000001.
double valueIn(const AnyModel& model, const AnyBinding& binding) {
  const double value = binding.get(model);
  if (binding.type != AnyBinding::Type::Float) return value;
  std::array<char, 32> text{};
  return QByteArray(text.data(),
                    std::to_chars(text.data(), text.data() + text.size(), float(value)).ptr - text.data())
      .toDouble();
}

Parameter parameterOf(const AnySlider& slider, const AnyModel& blank) {
  const Range& range = slider.range;
  const AnyBinding::Type type = slider.binding.type;
  Parameter parameter{slider.id, slider.label, slider.help,   valueIn(blank, slider.binding),
                      range.min, range.max,    range.logFrom, range.logFromTop,
                      {},        range.scope,  range.ink};
  parameter.whole = type == AnyBinding::Type::Whole || type == AnyBinding::Type::Switch;
  parameter.formula = range.role == Role::Rule;
  for (const Option& option : range.choices.all()) parameter.choices.push_back({option.id, option.label});
  if (type == AnyBinding::Type::Switch) parameter.choices = {{"off", "Off"}, {"on", "On"}};
  if (!parameter.choices.empty()) parameter.max = sizeOf(parameter.choices) - 1;
  return parameter;
}

void addParameters(Lesson& lesson, Draft& draft) {
  for (const AnySlider* slider : draft.sliders) {
    const int index = sizeOf(lesson.parameters);
    if (slider->range.role == Role::Pick) lesson.roles.pick = index;
    if (slider->range.role == Role::Device) lesson.roles.device = index;
    if (slider->range.role == Role::Rule) lesson.roles.rule = index;
    if (slider->range.role == Role::Spare) lesson.roles.spare = index;
    lesson.parameters.push_back(parameterOf(*slider, draft.blank));
    lesson.provenance.settings.push_back({slider->binding.spelling, lesson.parameters.back().initial});
    draft.mechanics.setters.push_back(slider->binding.set);
  }
  const auto offered = [&](const char* id) -> Parameter& {
    require(indexOf(lesson.parameters, id).has_value(), lesson, id);
    return lesson.parameters[*indexOf(lesson.parameters, id)];
  };
  for (const auto& [id, value] : draft.first) offered(id).initial = value;
  for (const Id id : draft.featured) lesson.featured.push_back(offered(id.text).id);
  for (const Setting& setting : lesson.without.settings) offered(setting.id);
  for (const Preset& preset : lesson.presets)
    for (const Setting& setting : preset.settings) offered(setting.id);
  if (lesson.roles.pick) return;
  lesson.pickAt = {};
  lesson.pickName = {};
}

Script scriptOf(const AnyPhase* phase, const Reach& reach) {
  const auto found = std::ranges::find_if(
      reach.scripts, [&](const Script& one) { return std::ranges::count(one.phases, phase) > 0; });
  Script script = found == reach.scripts.end() ? Script() : *found;
  for (const Name& name : reach.names)
    if (std::ranges::count(script.names, name.id(), &Name::id) == 0) script.names.push_back(name);
  return script;
}

void addCode(Lesson& lesson, const Draft& draft) {
  for (const AnyPhase* phase : draft.mechanics.phases) {
    const auto& all = draft.words.explanations;
    const auto found = std::ranges::find_if(
        all, [&](const Explanation& one) { return std::ranges::count(one.phases, phase) > 0; });
    require(found != all.end(), lesson, phase->id);
    lesson.phases.push_back(
        {phase->id, found->snippets, found->diagrams, found->roundName, scriptOf(phase, draft.reach)});
  }
  if (lesson.newCode.empty() && !lesson.drawingCode.empty()) lesson.newCode = lesson.drawingCode.front().id;
  require(indexOf(lesson.phases, lesson.newCode) || indexOf(lesson.drawingCode, lesson.newCode), lesson,
          lesson.newCode);
  if (draft.traceDrawing)
    lesson.traceDrawing = [run = draft.traceDrawing](const Simulation& state, Notes& notes) {
      run(state, Traced(&notes, state.watched()));
    };
}

void addPlots(Lesson& lesson, const Draft& draft) {
  for (const AnyObservable* observable : draft.mechanics.observables) {
    const auto legend = std::ranges::find(draft.words.legends, observable, &Legend::observable);
    require(legend != draft.words.legends.end(), lesson, observable->id);
    if (observable->role == Role::Height) lesson.roles.height = sizeOf(lesson.observables);
    if (observable->role == Role::Energy) lesson.roles.energy = sizeOf(lesson.observables);
    if (observable->role == Role::Drive) lesson.roles.drive = sizeOf(lesson.observables);
    lesson.observables.push_back({observable->id, legend->label, legend->ink});
  }
  for (const Plotted& plot : draft.plots) {
    PlotPlan& plan = lesson.plots.emplace_back(PlotPlan{plot.title, {}, plot.against.text});
    for (const Id id : plot.series) {
      require(plottableIds(lesson).contains(id.text), lesson, id.text);
      plan.series.emplace_back(id.text);
    }
  }
}

void addActions(Lesson& lesson, const Draft& draft) {
  for (const AnyAction* action : draft.mechanics.actions) {
    if (action->role == Role::Pointer) lesson.roles.pointer = sizeOf(lesson.actions);
    if (action->role == Role::Leave) lesson.roles.leave = sizeOf(lesson.actions);
    ActionFacts& facts = lesson.actions.emplace_back(ActionFacts{action->id});
    for (const QString& name : QString(action->arguments).split(' ', Qt::SkipEmptyParts))
      facts.arguments.push_back(name.toStdString());
    for (const auto& [indexed, below, count] : draft.words.indexed) {
      if (indexed != action) continue;
      if (below != nullptr && indexOf(lesson.parameters, below->id))
        facts.indexBelow = below->id;
      else
        facts.fixedCount = below != nullptr ? int(below->binding.get(draft.blank)) : count;
    }
  }
}

// A toggle flips its parameter; any other key, and the pointer, are the chapter's to answer.
void addKeys(Lesson& lesson, const Draft& draft) {
  for (const KeyControl& toggle : lesson.keys) {
    const auto index = indexOf(lesson.parameters, toggle.flips);
    require(index && lesson.steer, lesson, toggle.flips);
    decltype(lesson.steer)::function others = lesson.steer;
    static_cast<decltype(others)&>(lesson.steer) = [=](const Simulation& state, Steering steering) {
      return steering.key == toggle.key ? Adjustments{{toggle.flips, 1 - state.parameter(*index)}}
                                        : others(state, steering);
    };
  }
  lesson.keys.insert(lesson.keys.begin(), draft.words.keys.begin(), draft.words.keys.end());
}

}  // namespace

SnippetName kernel(std::string_view file, const char* name) {
  return {"core/" + std::string(file) + (file.ends_with(".h") ? "" : ".cpp"), name};
}

SnippetName shader(std::string_view file, const char* name) {
  return {"resources/shaders/" + std::string(file), name};
}

SnippetName steppingShader(std::string_view file, const char* name) {
  return {.file = shader(file).file, .name = name, .steps = true};
}

std::shared_ptr<const Mechanics> complete(Lesson& lesson, Draft draft) {
  addParameters(lesson, draft);
  addCode(lesson, draft);
  addPlots(lesson, draft);
  addActions(lesson, draft);
  addKeys(lesson, draft);
  for (const AnyField* field : draft.mechanics.fields)
    lesson.fields.push_back({field->id, field->loaded == nullptr});
  return lesson.provenance.mechanics = std::make_shared<const Mechanics>(std::move(draft.mechanics));
}

}  // namespace spindrift
