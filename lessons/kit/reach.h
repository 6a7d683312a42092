#pragma once

#include <optional>
#include <variant>
#include "core/sim/mechanics.h"
#include "lessons/kit/phrase.h"

namespace spindrift {

// What passes between a model and the learner's code. A Grid is one that was worked out for the occasion.
using Passed =
    std::variant<std::monostate, bool, int, double, glm::dvec2, Numbers, Grid, std::span<const int>>;

// The arguments of a function. Each of these throws an InputError if it is given something else.
struct Call {
  std::span<const Passed> arguments;

  double number(int place) const;
  int whole(int place, int lowest = -1'000'000, int highest = 1'000'000) const;
  glm::dvec2 vector(int place) const;
  const Grid& grid(int place) const;
};

// A global of the learner's code.
struct Name {
  enum class Kind {
    Given,  // a value, or an array that can only be read
    Array,
    Variable,  // one number or vector of the model
    Function,
    Procedure,  // a function that changes the model
  };

  // As it is used, such as "height[i]" or "height_at(i)".
  std::string_view form;
  Phrase help;
  Kind kind;
  std::variant<Passed (*)(AnyModel&, const Call&), const AnyField*> source;
  // In instructions, for a function whose work grows with the model.
  int (*cost)(const AnyModel&) = nullptr;

  Passed get(AnyModel& model, const Call& call) const;
  std::string_view id() const { return form.substr(0, form.find_first_of("[(")); }
};

template <class Value>
Passed passed(Value value) {
  if constexpr (std::same_as<Value, Vec2>)
    return glm::dvec2(value);
  else if constexpr (requires { value.has_value(); })
    return value ? passed(*value) : Passed();
  else
    return Passed(std::move(value));
}

// Makes names from the model's fields; or from lambdas that capture nothing, and take the model, and a Call
// if they want one.
template <class Model>
struct NamesOf {
  template <Name::Kind kind>
  static constexpr auto maker = []<class Get>(const char* form, Phrase help, const Get& from) {
    if constexpr (std::derived_from<Get, AnyField>) {
      static_assert(Serves<Get, Model>);
      return Name{form, help, kind, &from};
    } else {
      return Name{form, help, kind, +[](AnyModel& any, const Call& call) {
                    if constexpr (std::invocable<Get, Model&>)
                      return passed(Get{}(static_cast<Model&>(any)));
                    else
                      return passed(Get{}(static_cast<Model&>(any), call));
                  }};
    }
  };
  static constexpr auto given = maker<Name::Kind::Given>;
  static constexpr auto array = maker<Name::Kind::Array>;
  static constexpr auto variable = maker<Name::Kind::Variable>;
  static constexpr auto function = maker<Name::Kind::Function>;
  static constexpr auto procedure = maker<Name::Kind::Procedure>;

  template <class Cost>
  static Name costing(Cost, Name name) {
    name.cost = [](const AnyModel& any) -> int { return Cost{}(static_cast<const Model&>(any)); };
    return name;
  }

  // For a Script's housekeeping, from a lambda of the model and the round.
  template <class Do>
  static auto chore(Do) {
    return +[](AnyModel& any, int round) { Do{}(static_cast<Model&>(any), round); };
  }
};

// What some phases are in Lua.
struct Script {
  std::vector<const AnyPhase*> phases;
  // In resources/lua/, without its ending. A test holds it to the C++.
  std::string_view file;
  // Besides the model's, or in their place.
  std::vector<Name> names;
  // What the phase does around its kernel.
  void (*before)(AnyModel&, int round) = nullptr;
  void (*after)(AnyModel&, int round) = nullptr;
  // Arrays that are only a means, so that an exercise does not judge them.
  std::vector<std::string_view> scratch;
  // How many elements a round visits, where that is more than its largest array has.
  double (*visits)(const AnyModel&) = nullptr;
};

// What the learner's code can reach of a model. Each model has a reachOf().
struct Reach {
  std::vector<Name> names;
  std::vector<Script> scripts;

  // For a model that extends this one.
  Reach with(const Reach& more) const;
};

}  // namespace spindrift
