#pragma once

#include <array>
#include <variant>

namespace spindrift {

using Frame = int;
inline constexpr int framesPerSecond = 60;

using Arguments = std::array<double, 4>;

// A parameter takes a new value. Choices are numbered from 0.
struct Change {
  int parameter = 0;
  double value = 0;
  bool operator==(const Change&) const = default;
};

// An action, such as a kick, with its arguments in world units.
struct Act {
  int action = 0;
  Arguments with{};
  bool operator==(const Act&) const = default;
};

using Event = std::variant<Change, Act>;

// Applied after `frame` has been observed and before the next step.
struct TimedEvent {
  Frame frame = 0;
  Event event;
  bool operator==(const TimedEvent&) const = default;
};

}  // namespace spindrift
