#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/sim/simulation.h"

namespace spindrift {

// One round of one phase.
struct Stop {
  int phase = 0;
  int round = 0;
  int rounds = 1;
};

// The inside of one frame: a copy of a state, on which the real phases run a round at a time with a tracer.
// It goes back by starting again, so it needs no inverse of anything.
class FrameWalk {
 public:
  // Traces the code that only reads a state. It is the last stop, numbered after the last phase.
  using Epilogue = std::function<void(const Simulation&, Notes&)>;

  explicit FrameWalk(const Simulation& start, Epilogue epilogue = {});

  std::span<const Stop> stops() const { return stops_; }
  // The stop that has just been run; −1 before the first.
  int position() const { return position_; }
  // After that stop. If it blew up, then before it, and the walk goes no farther.
  const Simulation& state() const { return *state_; }
  bool blewUp() const { return fatal_ == position_; }
  const Notes& notes() const { return notes_; }

  void aim(int stop);
  int target() const { return target_; }
  // True once it is at the target. `keepGoing` is asked between rounds.
  bool work(const std::function<bool()>& keepGoing = {});

  // The observables, then the parameters, after a stop or at −1. Empty if the walk has not stood there: a
  // long phase is observed at only a few hundred of its rounds on the way through.
  std::span<const double> row(int stop) const { return rows_[stop + 1]; }

 private:
  void restart();
  void runNext();
  void observe();

  std::unique_ptr<Simulation> start_;
  std::unique_ptr<Simulation> state_;
  Epilogue epilogue_;
  std::vector<Stop> stops_;
  std::vector<std::vector<double>> rows_;
  Notes notes_;
  int position_ = -1;
  int target_ = -1;
  int fatal_;
};

}  // namespace spindrift
