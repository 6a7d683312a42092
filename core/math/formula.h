#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace spindrift {

struct FormulaError : std::runtime_error {
  enum class Kind {
    TooLong,
    BadCharacter,
    UnknownName,
    Comma,
    Assignment,
    Unclosed,
    Unopened,
    Unfinished,
    ValueCount,
    Unexpected
  };

  FormulaError(Kind which, int from, int size)
      : runtime_error("a mistake in a formula"),
        kind(which),
        position(from),
        length(size) {}

  Kind kind;
  // The part of the text that is at fault.
  int position;
  int length;
};

// Arithmetic that a user has typed, in named variables. It has no
// memory and no chance in it. One object serves one thread.
class Formula {
 public:
  static constexpr int longest = 1000;

  // Throws FormulaError.
  Formula(std::string_view text,
          const std::vector<std::string>& variables);
  Formula(Formula&& other) noexcept;
  Formula& operator=(Formula&& other) noexcept;
  ~Formula();

  // `values` are in the order of the variables.
  double operator()(std::span<const double> values);
  bool uses(int variable) const;

  // The functions and constants.
  static std::vector<std::string> builtInNames();

 private:
  struct Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace spindrift
