// Stands in for core/sim/mechanics.h in a project that is taken away.
#pragma once

#include <algorithm>
#include <concepts>
#include <functional>

#include "core/sim/event.h"
#include "core/sim/model.h"
#include "core/sim/pointer.h"
#include "core/sim/table.h"

namespace spindrift {

enum class Role { None, Height, Energy, Pointer, Leave };

// Which of a phase's rounds this is, from 0.
struct Turn {
  int round = 0;
};

// One named function of a frame, and how often it runs in the coming one.
template <class Model>
struct Phase {
  constexpr Phase(const char* id, auto function) : Phase(id, function, [](const Model&) { return 1; }) {}
  template <class Run, class Rounds>
  constexpr Phase(const char*, Run, Rounds)
      : rounds([](const Model& model) -> int { return Rounds{}(model); }), run([](Model& model, Turn turn) {
          if constexpr (std::invocable<Run, Model&, Turn>)
            Run{}(model, turn);
          else
            Run{}(model);
        }) {}

  int (*rounds)(const Model&);
  void (*run)(Model&, Turn);
};

void run(const auto& phase, auto& model) {
  for (int round = 0; round < phase.rounds(model); ++round) phase.run(model, {round});
}

// A number that can be read from a model.
template <class Model>
struct Observable {
  template <class Read>
  constexpr Observable(auto, Read) : read([](const Model& model) { return double(Read{}(model)); }) {}
  double operator()(const Model& model) const { return read(model); }

  double (*read)(const Model&);
};

// One of a model's arrays, which can be set from a table.
template <class Model>
struct Field {
  constexpr Field(const char* id, auto viewer) : Field(id, viewer, [](Model&) {}) {}
  constexpr Field(const char*, auto viewer, auto then) : view(viewer), loaded(then) {}
  void write(Model& model, const Table& table) const {
    load(view(model), table);
    loaded(model);
  }

  Numbers (*view)(Model&);
  void (*loaded)(Model&);
};

// Something that is done to a model between two frames.
template <class Model>
struct Action {
  constexpr Action(const char*, const char*, auto function, Role = Role::None) : apply(function) {}

  void (*apply)(Model&, const Arguments&);
};

template <class Model, class Touch>
constexpr Action<Model> onPointer(Touch) {
  return {"pointer", "X Y DOWN",
          [](Model& model, const Arguments& with) { Touch{}(model, Pointer::from(with)); }};
}
template <class Model>
constexpr Action<Model> onPointer() {
  return onPointer<Model>([](Model& model, const Pointer& pointer) { model.pointer = pointer; });
}
template <class Model>
constexpr Action<Model> onLeave() {
  return {"leave", "", [](Model& model, const Arguments&) { model.pointer = {}; }};
}

// Lets `edit` change settings, or kick, between two frames; then resizes arrays to match.
void change(auto& model, const std::function<void()>& edit) {
  absorbEvent(model, edit);
}

}  // namespace spindrift
