// The player's second run, and its walk inside a frame.

#include "app/ui/play/player.h"
#include "lessons/input/input_error.h"
#include "lessons/start.h"

namespace spindrift {

Origin Player::firstOrigin() const {
  Origin origin = origin_;
  origin.values = valuesOf(timeline_->start());
  std::erase_if(origin.loads, [this](const Load& load) { return !fits(load, timeline_->start()); });
  return origin;
}

void Player::pin() {
  if (warming_ || blewUpWarming_) return;
  noteGhost();
  ghost_.emplace(*lesson_, *timeline_, firstOrigin(), Shares::Actions, true);
  keepGhost(tr("The pin replaced your ghost"), Desk::Told::Yes);
}

void Player::compareWithout() {
  noteGhost();
  ghost_.emplace(*lesson_, Ghost::without(*lesson_));
  beginGhost();
  keepGhost(tr("Compare replaced your ghost"), Desk::Told::Yes);
}

void Player::dropGhost() {
  noteGhost();
  ghost_.reset();
  keepGhost(tr("You let the ghost go"), Desk::Told::No);
}

void Player::keepGhost(const QString& what, Desk::Told told) {
  ghostKept_ = ghost_ ? std::optional(ghost_->kept()) : std::nullopt;
  const auto keep = [this](Work& work) { work.ghost = ghostKept_; };
  if (work().ghost)
    desk_.replace(what, told, keep);
  else
    desk_.change(keep);
  announce();
}

void Player::noteGhost() {
  if (!ghost_ || !ghostKept_) return;
  ghostKept_ = ghost_->kept();
  desk_.change([this](Work& work) { work.ghost = ghostKept_; });
}

void Player::wakeGhost() {
  recallGhost(StoredCode::Runs);
  if (ghost_) beginGhost();
  announce();
}

void Player::recallGhost(StoredCode code) {
  ghost_.reset();
  ghostKept_ = work().ghost;
  if (!ghostKept_) return;
  try {
    ghost_.emplace(*lesson_, *ghostKept_);
    dropWhatCannotRun(ghost_->firstEvents());
    if (code == StoredCode::Waits && ghost_->hasCode()) ghost_.reset();
  } catch (const InputError&) {
    // The page has become one about another lesson.
    ghostKept_.reset();
    desk_.change([](Work& work) { work.ghost.reset(); });
  }
}

void Player::beginGhost() {
  Origin origin = ghost_->originBeside(firstOrigin());
  if (graphics_ == nullptr) origin.values = onCpu(*lesson_, origin.values);
  ghost_->begin(starts_.startOnce(*lesson_, origin, graphics_));
}

// Changing the past would forget what came after it.
void Player::keepOldRun(Shares shares) {
  const bool loses = timeline_->head() > frame() && !timeline_->blowUp();
  if (loses && !work().ghost && !(ghost_ && ghost_->pinned()))
    ghost_.emplace(*lesson_, *timeline_, firstOrigin(), shares, false);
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
