#pragma once

#include <map>
#include <memory>

#include "core/sim/simulation.h"

namespace spindrift {

// Saved states to replay from. Frame 0 is always kept. Over budget, those far from the newest
// addition thin out first, so stepping back stays quick however long the run.
class Keyframes {
 public:
  static constexpr int interval = 12;

  Keyframes(std::unique_ptr<Simulation> start, std::size_t budgetBytes);

  // A copy that keeps those nearest to a frame, within another budget.
  Keyframes(const Keyframes& other, Frame near, std::size_t budgetBytes);

  // Keeps a copy if the frame is due one: at each interval, and sooner where frames take long.
  void offer(Frame frame, const Simulation& state, double frameMs = 0);
  Frame latestUpTo(Frame frame) const;
  const Simulation& at(Frame frame) const { return *states_.at(frame); }
  void dropAfter(Frame frame);
  void adjustAll(const Change& change);
  std::size_t bytes() const { return bytes_; }

 private:
  using States = std::map<Frame, std::unique_ptr<Simulation>>;
  void keep(Frame frame, const Simulation& state);
  States::iterator leastMissed(Frame near);

  States states_;
  std::size_t budget_;
  std::size_t bytes_ = 0;
};

}  // namespace spindrift
