#pragma once

#include "lessons/kit/lesson.h"

namespace spindrift {

class Player;

// What the pointer and the keys do to the run.
class Hand {
 public:
  explicit Hand(Player& player) : player_(player) {}

  void act(const Act& act);
  void press(Vec2 world, bool down);
  void hover(const Pointer& pointer);
  void pick(Vec2 world);
  void steer(const Steering& steering);

 private:
  Player& player_;
};

}  // namespace spindrift
