#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <source_location>

#include "core/math/trace.h"
#include "core/sim/event.h"
#include "core/sim/model.h"
#include "core/sim/pointer.h"
#include "core/sim/table.h"

// The parts that a model's mechanics are declared with. Each is made from lambdas that capture nothing, and
// serves its model and any that extends it. Its base has the model's type taken out, for generic code.
namespace spindrift {

class GpuPort;

// What generic code may ask of any model.
// The Drive is the angle whose sine drives it, and the Spare a number that only a typed rule reads.
enum class Role { None, Height, Energy, Pointer, Leave, Pick, Device, Rule, Drive, Spare };

// Where a part is declared, by which its source is found when a run is written out as a program.
using SourcePlace = std::source_location;

// What a phase is told besides its model.
struct Turn {
  int round = 0;
  GpuPort* gpu = nullptr;
  // Null unless the round is being traced.
  const Traced* trace = nullptr;
};

struct AnyPhase {
  const char* id;
  void (*run)(AnyModel&, Turn);
  int (*rounds)(const AnyModel&);
  SourcePlace declared;
};

// One named function of a frame. It takes the model, then a Turn or a tracer or both, if it wants them.
// `Rounds` says how often it runs in the coming frame; false or 0 switches it off.
template <class Model>
struct Phase : AnyPhase {
  using Of = Model;

  template <class Run>
  constexpr Phase(const char* name, Run, SourcePlace where = SourcePlace::current())
      : AnyPhase{name, runOn<Run>, [](const AnyModel&) { return 1; }, where} {}
  template <class Run, class Rounds>
  constexpr Phase(const char* name, Run, Rounds, SourcePlace where = SourcePlace::current())
      : AnyPhase{name, runOn<Run>,
                 [](const AnyModel& any) -> int { return Rounds{}(static_cast<const Model&>(any)); }, where} {
  }

 private:
  template <class Run>
  static void runOn(AnyModel& any, Turn turn) {
    auto& model = static_cast<Model&>(any);
    if constexpr (std::invocable<Run, Model&, Turn, Untraced>)
      turn.trace != nullptr ? Run{}(model, turn, *turn.trace) : Run{}(model, turn, untraced);
    else if constexpr (std::invocable<Run, Model&, Untraced>)
      turn.trace != nullptr ? Run{}(model, *turn.trace) : Run{}(model, untraced);
    else if constexpr (std::invocable<Run, Model&, Turn>)
      Run{}(model, turn);
    else
      Run{}(model);
  }
};

struct AnyObservable {
  const char* id;
  double (*read)(const AnyModel&);
  Role role;
  SourcePlace declared;
};

// A number that can be read from a model.
template <class Model>
struct Observable : AnyObservable {
  using Of = Model;

  template <class Read>
  constexpr Observable(const char* name, Read, Role part = Role::None,
                       SourcePlace where = SourcePlace::current())
      : AnyObservable{name,
                      [](const AnyModel& any) { return double(Read{}(static_cast<const Model&>(any))); },
                      part, where} {}
  constexpr Observable(Role part, auto reader, SourcePlace where = SourcePlace::current())
      : Observable(part == Role::Height ? "height" : "energy", reader, part, where) {}

  double operator()(const Model& model) const { return read(model); }
};

struct AnyField {
  const char* id;
  // One of these two is set.
  Numbers (*view)(AnyModel&) = nullptr;
  Grid (*workOut)(const AnyModel&) = nullptr;
  // Null for one that cannot be loaded.
  void (*loaded)(AnyModel&) = nullptr;
};

struct ReadOnly {};

// One of a model's arrays, as a view; or a grid that is worked out from them. `Loaded` brings the rest of the
// model up to date with a table that has been put into the view.
template <class Model>
struct Field : AnyField {
  using Of = Model;

  constexpr Field(const char* name, auto viewer) : Field(name, viewer, [](Model&) {}) {}
  template <class View, class Loaded>
  constexpr Field(const char* name, View, Loaded) : AnyField{name} {
    if constexpr (std::same_as<std::invoke_result_t<View, Model&>, Grid>) {
      workOut = [](const AnyModel& any) { return View{}(static_cast<const Model&>(any)); };
    } else {
      view = [](AnyModel& any) { return View{}(static_cast<Model&>(any)); };
      if constexpr (!std::same_as<Loaded, ReadOnly>)
        loaded = [](AnyModel& any) { Loaded{}(static_cast<Model&>(any)); };
    }
  }
};

struct AnyAction {
  const char* id;
  // Their names, with spaces between.
  const char* arguments;
  void (*apply)(AnyModel&, const Arguments&);
  Role role = Role::None;
  SourcePlace declared;
};

// Something that is done to a model between two frames.
template <class Model>
struct Action : AnyAction {
  using Of = Model;

  template <class Apply>
  constexpr Action(const char* name, const char* takes, Apply, Role part = Role::None,
                   SourcePlace where = SourcePlace::current())
      : AnyAction{name, takes,
                  [](AnyModel& any, const Arguments& with) { Apply{}(static_cast<Model&>(any), with); }, part,
                  where} {}
};

// What the pointer does, from a function of the model and a Pointer. Without one, it is only remembered.
template <class Model, class Touch>
constexpr Action<Model> onPointer(Touch, SourcePlace where = SourcePlace::current()) {
  return {"pointer", "X Y DOWN",
          [](Model& model, const Arguments& with) { Touch{}(model, Pointer::from(with)); }, Role::Pointer,
          where};
}
template <class Model>
constexpr Action<Model> onPointer(SourcePlace where = SourcePlace::current()) {
  return onPointer<Model>([](Model& model, const Pointer& pointer) { model.pointer = pointer; }, where);
}
template <class Model>
constexpr Action<Model> onLeave(SourcePlace where = SourcePlace::current()) {
  return {"leave", "", [](Model& model, const Arguments&) { model.pointer = {}; }, Role::Leave, where};
}

template <class Part, class Model>
concept Serves = std::derived_from<Model, typename Part::Of>;

// Several parts of one kind, in order.
template <class Model, class Kind, std::size_t count>
struct Group : std::array<const Kind*, count> {
  using Of = Model;
};

template <class Model, class Kind, Serves<Model>... Parts>
constexpr auto groupOf(const Parts&... parts) {
  return Group<Model, Kind, sizeof...(Parts)>{{&parts...}};
}

template <class Model, class First, class Second, class Kind, std::size_t firsts, std::size_t seconds>
constexpr auto joined(const Group<First, Kind, firsts>& first, const Group<Second, Kind, seconds>& second) {
  static_assert(std::derived_from<Model, First> && std::derived_from<Model, Second>);
  Group<Model, Kind, firsts + seconds> both{};
  std::ranges::copy(second, std::ranges::copy(first, both.begin()).out);
  return both;
}

inline constexpr std::uint64_t defaultSeed = 1;

// Works out the next frame: the model's phases, in order.
template <class Model>
void step(Model& model) {
  for (const AnyPhase* phase : frameOf(model))
    for (int round = 0; round < phase->rounds(model); ++round) phase->run(model, {round});
  finishFrame(model);
}

// Builds frame 0 from the settings of a new model. It comes before all else.
template <class Model>
void start(Model& model, std::uint64_t seed = defaultSeed) {
  beginRun(model, seed);
  if constexpr (requires { model.prewarm; })
    for (int frame = 0; frame < model.prewarm; ++frame) step(model);
}

// Lets `edit` change settings, or kick, between two frames; then resizes arrays and books energy to match.
template <class Model>
void change(Model& model, std::invocable auto edit) {
  absorbEvent(model, edit);
}

}  // namespace spindrift
