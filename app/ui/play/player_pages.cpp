// What the player is given to play: pages and experiments.

#include "app/ui/play/player.h"
#include "lessons/catalog.h"
#include "lessons/input/events.h"

namespace spindrift {

void Player::turnTo(std::shared_ptr<const Page> page, Work work) {
  emit leavingPage();
  page_ = std::move(page);
  lesson_ = page_->lesson;
  rate_ = 1;
  origin_ = {};
  inside_.reset();
  warming_.reset();
  announced_.clear();
  lab_.sweep.reset();
  lab_.tool.reset();
  if (!work.plots.arranged) work.plots.restart(*lesson_);
  work.plots.keepTo(page_->plottable());
  if (!indexOf(lesson_->parameters, "pick")) work.probes = {};
  desk_.turnTo(page_->key(), std::move(work));
  ghost_.reset();
  ghostKept_.reset();
}

void Player::open(std::shared_ptr<const Page> page, const std::vector<Change>& changes, Work work) {
  turnTo(std::move(page), std::move(work));
  recallGhost(StoredCode::Waits);
  // A teacher's settings may have nothing to show at the lesson's own opening frame.
  SceneLink script{.skipTo = page_->settings.empty() ? lesson_->openingFrame : 0};
  // As at a restart, a pinned run's kicks come again in both.
  if (ghost_ && ghost_->shares() == Shares::Actions)
    std::ranges::copy_if(ghost_->firstEvents(), std::back_inserter(script.events),
                         [](const TimedEvent& timed) { return std::holds_alternative<Act>(timed.event); });
  begin(SceneLink{.changes = changes}.appliedTo(page_->defaults()), script);
  if (ghost_ && !ghost_->isVariant()) beginGhost();
  emit lessonOpened();
  setPlaying(!opensPaused_);
  // Ahead of need.
  if (const Lesson* next = lessonAfter(*lesson_); next != nullptr && next->warmUpFrames)
    starts_.start(*next, {next->defaults()});
}

void Player::open(std::shared_ptr<const Page> page, const Experiment& experiment, Work work) {
  const bool hadWork = work != Work();
  turnTo(std::move(page), std::move(work));
  origin_ = experiment.origin;
  begin(origin_.values, {.events = experiment.events, .skipTo = experiment.frames});
  const bool bringsGhost = experiment.work && experiment.work->ghost;
  recallGhost(bringsGhost && experiment.work->ghost == this->work().ghost ? StoredCode::Runs
                                                                          : StoredCode::Waits);
  if (ghost_) beginGhost();
  emit lessonOpened();
  setPlaying(false);
  if (!experiment.work) return;
  desk_.replace(tr("The experiment brought its own plots, drafts or tables"),
                hadWork ? Desk::Told::Yes : Desk::Told::No, [&](Work& mine) {
                  mine.adopt(*experiment.work);
                  mine.plots.keepTo(page_->plottable());
                });
}

void Player::adopt(std::shared_ptr<const Page> page, std::unique_ptr<Timeline> timeline) {
  turnTo(std::move(page), {});
  install(std::move(timeline));
  emit lessonOpened();
  setPlaying(false);
}

void Player::reload(std::shared_ptr<const Page> page) {
  noteGhost();
  if (page->lesson != lesson_ || page->settings != page_->settings) {
    Work carried = work();
    if (page->lesson != lesson_) std::tie(carried.plots, carried.probes) = std::pair(Plots(), Probes());
    return open(std::move(page), std::vector<Change>(), std::move(carried));
  }
  page_ = std::move(page);
  desk_.change([this](Work& work) { work.plots.keepTo(page_->plottable()); });
  emit pageChanged();
}

Experiment Player::experiment() const {
  Experiment run{
      lesson_, firstOrigin(), {timeline_->events().begin(), timeline_->events().end()}, timeline_->target()};
  if (warming_) {
    run.events = afterWarming_.events;
    run.frames = afterWarming_.skipTo.value_or(0);
  }
  clampIndices(*lesson_, run.origin.values, run.events);
  return run;
}

Experiment Player::experimentWithWork() const {
  Work carried = work();
  carried.answers.clear();
  // What a link set up is part of this situation too.
  Plots usual;
  usual.restart(*lesson_);
  carried.plots.arranged = carried.plots.list != usual.list;
  carried.ghost = ghost_ ? std::optional(ghost_->kept()) : std::nullopt;
  Experiment run = experiment();
  run.work = std::make_shared<const Work>(std::move(carried));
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
