// What the player is given to play: pages and experiments.

#include "app/ui/play/player.h"
#include "lessons/catalog.h"
#include "lessons/input/events.h"

namespace spindrift {

void Player::turnTo(std::shared_ptr<const Page> page, Notebook notebook) {
  emit leavingPage();
  page_ = std::move(page);
  lesson_ = page_->lesson;
  rate_ = 1;
  origin_ = {};
  ghost_.reset();
  inside_.reset();
  warming_.reset();
  announced_.clear();
  lab_.sweep.reset();
  lab_.tool.reset();
  lab_.probes.clear();
  lab_.showsTheory = false;
  lab_.notebook = std::move(notebook);
}

void Player::open(std::shared_ptr<const Page> page, const std::vector<Change>& changes, Notebook notebook) {
  turnTo(std::move(page), std::move(notebook));
  // A teacher's settings may have nothing to show at the lesson's own opening frame.
  const Frame opening = page_->settings.empty() ? lesson_->openingFrame : 0;
  begin(SceneLink{.changes = changes}.appliedTo(page_->defaults()), {.skipTo = opening});
  emit lessonOpened();
  setPlaying(!opensPaused_);
  // Ahead of need.
  if (const Lesson* next = lessonAfter(*lesson_); next != nullptr && next->warmUpFrames)
    starts_.start(*next, {next->defaults()});
}

void Player::open(std::shared_ptr<const Page> page, const Experiment& experiment, Notebook notebook) {
  turnTo(std::move(page), std::move(notebook));
  origin_ = experiment.origin;
  begin(origin_.values, {.events = experiment.events, .skipTo = experiment.frames});
  emit lessonOpened();
  setPlaying(false);
}

void Player::adopt(std::shared_ptr<const Page> page, std::unique_ptr<Timeline> timeline) {
  turnTo(std::move(page), {});
  install(std::move(timeline));
  emit lessonOpened();
  setPlaying(false);
}

void Player::reload(std::shared_ptr<const Page> page) {
  if (page->lesson != lesson_ || page->settings != page_->settings)
    return open(std::move(page), std::vector<Change>(), lab_.notebook);
  page_ = std::move(page);
  emit pageChanged();
}

Experiment Player::experiment() const {
  Experiment run{
      lesson_, origin_, {timeline_->events().begin(), timeline_->events().end()}, timeline_->target()};
  run.origin.values = valuesOf(timeline_->start());
  if (warming_) {
    run.events = afterWarming_.events;
    run.frames = afterWarming_.skipTo.value_or(0);
  }
  std::erase_if(run.origin.loads, [this](const Load& load) { return !fits(load, timeline_->start()); });
  clampIndices(*lesson_, run.origin.values, run.events);
  return run;
}

Experiment Player::experimentFromSliders() const {
  Experiment run = experiment();
  std::erase_if(run.events,
                [](const TimedEvent& timed) { return std::holds_alternative<Change>(timed.event); });
  run.origin.values = valuesOf(state());
  std::erase_if(run.origin.loads, [this](const Load& load) { return !fits(load, state()); });
  return run;
}

}  // namespace spindrift
