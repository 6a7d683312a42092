#pragma once

#include <QObject>
#include <vector>

#include "core/sim/event.h"

namespace spindrift {

class Player;

// Turns new values into what each calls for: an event, a change of view, or a new start.
class Sliders : public QObject {
 public:
  explicit Sliders(Player& player) : player_(player) {}

  // Less those that the page locks.
  void set(std::vector<Change> changes);
  // A preset: like set(), but a scene that has died down or blown up starts again, to show it.
  void choose(const std::vector<Change>& changes);
  void setDefaults();

 private:
  friend Player;

  void alter(const std::vector<Change>& changes);
  void alterKeepingPick(const std::vector<Change>& changes);
  void recordChange(const Change& change);

  Player& player_;
};

}  // namespace spindrift
