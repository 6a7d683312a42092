// How the player moves through time: playing, seeking, and work done in slices.

#include <QDeadlineTimer>

#include "app/ui/play/player.h"
#include "lessons/start.h"

namespace spindrift {
namespace {

constexpr int tickMs = 16;
constexpr int sliceMs = 24;
// A seek that is over sooner shows no progress.
constexpr int patienceMs = 300;
// After a longer gap the run falls behind, rather than racing to catch up.
constexpr double longestGapSeconds = 0.1;

Timeline::KeepGoing forMs(int milliseconds) {
  return [deadline = QDeadlineTimer(milliseconds, Qt::PreciseTimer)] { return !deadline.hasExpired(); };
}

}  // namespace

void Player::setPlaying(bool playing) {
  playing_ = playing && blowUpReason().isEmpty();
  if (playing_) inside_.reset();
  if (!playing_ && !seeking_) timeline_->aim(frame());
  framesOwed_ = framesPlayed_ = 0;
  pace_ = 1;
  clock_.start();
  paceClock_.start();
  announce();
}

void Player::setRate(double rate) {
  rate_ = rate;
  emit transportChanged();
}

void Player::setUncapped(bool uncapped) {
  timer_.setInterval(uncapped ? 0 : tickMs);
}

// Counted at normal speed, so that a change of speed does not upset it.
void Player::measurePace(int frames) {
  framesPlayed_ += frames / rate_;
  if (playing_ && !seeking_ && paceClock_.elapsed() < 1000) return;
  const double due = double(paceClock_.restart()) * framesPerSecond / 1000;
  // At a slow speed, one frame more or less is a large share.
  pace_ = playing_ && !seeking_ ? std::min((framesPlayed_ + 1 / rate_) / due, 1.0) : 1;
  framesPlayed_ = 0;
}

void Player::step(int frames) {
  setPlaying(false);
  seek(timeline_->target() + frames);
}

void Player::seek(Frame frame) {
  if (warming_ || blewUpWarming_) return;
  aimAt(frame);
  workOneSlice();
  announce();
}

void Player::aimAt(Frame frame) {
  timeline_->aim(frame);
  seeking_ = true;
  seekClock_.start();
  seekStart_ = -1;
  cutAt_.reset();
}

void Player::cancelSeek() {
  if (!seeking_) return;
  // What the seek was for is given up with it.
  cutAt_.reset();
  if (timeline_->reached() == frame())
    timeline_->aim(frame());
  else
    timeline_->aimShort();
  workOneSlice();
  setPlaying(false);
}

std::optional<double> Player::seekProgress() const {
  if (!seeking_ || seekClock_.elapsed() < patienceMs) return std::nullopt;
  return double(timeline_->reached() - seekStart_) / std::max(timeline_->target() - seekStart_, 1);
}

void Player::wantHistory(Frame from, Frame to) {
  wantedHistory_ = {from, to};
  if (!timer_.isActive()) timer_.start();
}

void Player::aimAtDueFrame() {
  const double seconds = std::min(double(clock_.nsecsElapsed()) * 1e-9, longestGapSeconds);
  clock_.start();
  framesOwed_ += seconds * framesPerSecond * rate_;
  int due = static_cast<int>(framesOwed_);
  framesOwed_ -= due;
  if (timer_.interval() == 0) due = 1;
  if (pauseAt_ && *pauseAt_ >= frame()) due = std::min(due, *pauseAt_ - frame());
  if (due > 0) pointer_->feed(due);
  timeline_->aim(frame() + due);
}

bool Player::workOneSlice() {
  const bool arrived = guarded([this] { return timeline_->work(forMs(sliceMs)); });
  if (seekStart_ < 0) seekStart_ = timeline_->reached();
  if (!arrived) return false;
  seeking_ = false;
  if (std::exchange(cutAt_, std::nullopt) == frame()) {
    pointer_->endEarlierStroke();
    timeline_->forgetFuture();
  }
  return true;
}

// The ghost and the walk inside a frame follow the cursor.
void Player::catchUp() {
  guarded([this] {
    if (ghost_ && !warming_) ghost_->follow(*timeline_, forMs(sliceMs));
    if (!inside_ || seeking_ || warming_) return true;
    inside_->follow(state());
    return inside_->work(forMs(sliceMs));
  });
}

bool Player::guarded(const std::function<bool()>& work) {
  try {
    return work();
  } catch (const GraphicsError& error) {
    ghost_.reset();
    inside_.reset();
    begin(onCpu(*lesson_, valuesOf(state())));
    emit refused(tr("The CPU has taken over, because %1").arg(error.what()));
    return true;
  }
}

void Player::tick() {
  if (warming_) {
    if (warming_->done) finishWarming();
    paceClock_.start();
    return announce();
  }
  const Frame before = frame();
  const bool waited = busy();
  if (playing_ && !busy()) aimAtDueFrame();
  const bool arrived = workOneSlice();
  measurePace(frame() - before);
  if (seeking_)
    emit seekProgressed();
  else if (!arrived)
    timeline_->aimShort();

  const bool stops = playing_ && (pauseAt_ == frame() || !blowUpReason().isEmpty());
  if (stops) {
    playing_ = false;
    pauseAt_.reset();
  }
  if (wantedHistory_ && !seeking_) {
    const auto [from, to] = *wantedHistory_;
    const auto keepGoing = forMs(sliceMs / 2);
    if (timeline_->fillHistory(from, to, keepGoing) && (!ghost_ || ghost_->fillHistory(from, to, keepGoing)))
      wantedHistory_.reset();
    emit historyChanged();
  }
  if (frame() != before || stops || (waited && timeline_->target() == frame())) announce();
  if (!playing_ && !busy() && !wantedHistory_) timer_.stop();
}

void Player::announce() {
  catchUp();
  if (std::vector<double> values = valuesOf(state()); values != announced_) {
    announced_ = std::move(values);
    emit valuesChanged();
  }
  emit stateChanged();
  emit transportChanged();
  if ((playing_ || seeking_ || busy()) && !timer_.isActive()) timer_.start();
}

}  // namespace spindrift
