// The player's second run, and its walk inside a frame.

#include "app/ui/play/player.h"
#include "lessons/input/events.h"
#include "lessons/start.h"

namespace spindrift {

void Player::pin() {
  if (warming_ || blewUpWarming_) return;
  ghost_.emplace(*lesson_, *timeline_, Ghost::Shares::Actions, true);
  announce();
}

void Player::compareWith(Ghost::Variant variant) {
  ghost_.emplace(*lesson_, std::move(variant));
  beginVariant();
  announce();
}

void Player::compareWithout() {
  const Without& without = lesson_->without;
  compareWith({changesOf(*lesson_, without.settings), without.label, without.drawnAsBefore});
}

void Player::dropGhost() {
  ghost_.reset();
  announce();
}

void Player::beginVariant() {
  if (!ghost_ || !ghost_->isVariant()) return;
  Origin origin = origin_;
  origin.values = ghost_->startValues(*timeline_);
  if (graphics_ == nullptr) origin.values = onCpu(*lesson_, origin.values);
  ghost_->begin(starts_.startOnce(*lesson_, origin, graphics_));
}

// Changing the past would forget what came after it.
void Player::keepOldRun(Ghost::Shares shares) {
  const bool loses = timeline_->head() > frame() && !timeline_->blowUp();
  if (loses && !(ghost_ && ghost_->pinned())) ghost_.emplace(*lesson_, *timeline_, shares, false);
}

const Simulation& Player::shownState() const {
  return inside_ ? inside_->walk().state() : state();
}

void Player::goInside(Inside::Place place) {
  if (blewUpWarming_) return;
  if (playing_) setPlaying(false);
  if (inside_)
    inside_->goTo(place);
  else
    inside_.emplace(*lesson_, state(), place);
  announce();
}

void Player::leaveInside() {
  inside_.reset();
  announce();
}

void Player::stepInside(Inside::Grain grain, int direction) {
  if (!inside_) return goInside({});
  if (seeking_ || warming_) return;
  if (inside_->step(grain, direction)) return announce();
  if (frame() + direction < 0)
    return goInside({.line = grain == Inside::Grain::Line ? 0 : Inside::Place::last});
  seek(frame() + direction);
  // Where a frame changes nothing, the walk does not start again by itself.
  if (!seeking_) goInside(inside_->place());
}

std::vector<ShaderFault> Player::editLook(std::vector<ShaderEdit> edits) {
  if (graphics_ == nullptr) return {};
  auto faults = graphics_->tryEdits(std::move(edits), sceneOf(*lesson_, shownState(), {640, 400}));
  announce();
  return faults;
}

}  // namespace spindrift
