#include "app/ui/play/player.h"

#include "lessons/catalog.h"
#include "lessons/pages/hiding.h"
#include "lessons/start.h"

namespace spindrift {
namespace {

std::unique_ptr<Timeline> timedTimeline(std::unique_ptr<Simulation> start) {
  return std::make_unique<Timeline>(std::move(start), TimelineOptions::forWatching());
}

// The actions from a frame on, with their frames counted from `zero`.
std::vector<TimedEvent> actionsFrom(const Timeline& timeline, Frame from, Frame zero) {
  std::vector<TimedEvent> actions;
  for (const TimedEvent& timed : timeline.eventsFrom(from))
    if (std::holds_alternative<Act>(timed.event)) actions.push_back({timed.frame - zero, timed.event});
  return actions;
}

// Where the last drag of a slider began: changes less than a second apart count as one.
std::optional<Frame> startOfLastChange(std::span<const TimedEvent> events, Frame before) {
  std::optional<Frame> start;
  Frame previous = 0;
  for (const TimedEvent& timed : events) {
    if (!std::holds_alternative<Change>(timed.event) || timed.frame >= before) continue;
    if (!start || timed.frame - previous > framesPerSecond) start = timed.frame;
    previous = timed.frame;
  }
  return start;
}

}  // namespace

Player::Player(Graphics* graphics, WarmStarts& starts)
    : graphics_(graphics), starts_(starts), page_(builtInPage(*course().front())), lesson_(page_->lesson) {
  timer_.setTimerType(Qt::PreciseTimer);
  setUncapped(false);
  connect(&timer_, &QTimer::timeout, this, &Player::tick);
  connect(&lab_, &Lab::toolChanged, this, &Player::announce);
  connect(&desk_, &Desk::instrumentsChanged, this, [this] {
    placeProbes();
    announce();
  });
  connect(&desk_, &Desk::ghostChanged, this, [this] {
    if (work().ghost != ghostKept_) wakeGhost();
  });
  turnTo(page_, {});
  begin(defaults());
}

std::vector<double> Player::defaults() const {
  return graphics_ == nullptr ? onCpu(*lesson_, page_->defaults()) : page_->defaults();
}

void Player::placeProbes() {
  std::vector<Probe> probes;
  probes.reserve(work().probes.elements.size());
  for (const int element : work().probes.elements)
    probes.push_back({indexOf(lesson_->observables, "height").value(),
                      {indexOf(lesson_->parameters, "pick").value(), double(element)}});
  timeline_->setProbes(std::move(probes));
}

// While pre-warming, a cold start stands in, so that the page is whole at once.
void Player::begin(std::vector<double> values, SceneLink script) {
  if (graphics_ == nullptr) values = onCpu(*lesson_, values);
  origin_.values = std::move(values);
  auto cold = lesson_->create(origin_.values, origin_.seed, graphics_);
  applyLoads(*cold, origin_.loads);
  install(timedTimeline(std::move(cold)));
  const bool warms = lesson_->warmUpFrames && lesson_->warmUpFrames(state()) > 0;
  warming_ = warms ? starts_.start(*lesson_, origin_) : nullptr;
  if (ghost_ && ghost_->isVariant()) beginGhost();
  emit runBegan();
  afterWarming_ = std::move(script);
  if (!warms)
    runScript(afterWarming_);
  else if (warming_->done)
    finishWarming();
}

void Player::beginAgain(std::vector<double> values) {
  if (ghost_ && !ghostKept_ && ghost_->shares() == Shares::Nothing) ghost_.reset();
  const bool sameKicks = ghost_ && !ghost_->isVariant();
  begin(std::move(values), {.events = sameKicks ? actionsFrom(*timeline_, 0, 0) : std::vector<TimedEvent>()});
}

void Player::finishWarming() {
  blewUpWarming_ = warming_->state->blownUp();
  if (blewUpWarming_) {
    playing_ = false;
  } else {
    auto start = warming_->state->clone();
    for (int i = 0; i < start->parameterCount(); ++i)
      if (start->parameter(i) != state().parameter(i)) start->adjust({i, state().parameter(i)});
    install(timedTimeline(std::move(start)));
    runScript(afterWarming_);
  }
  warming_.reset();
}

void Player::install(std::unique_ptr<Timeline> timeline) {
  timeline_ = std::move(timeline);
  placeProbes();
  pointer_.emplace(*lesson_, *timeline_);
  blewUpWarming_ = seeking_ = false;
  pauseAt_.reset();
  cutAt_.reset();
  wantedHistory_.reset();
}

void Player::dropWhatCannotRun(std::vector<TimedEvent>& events) const {
  std::erase_if(events, [this](const TimedEvent& timed) {
    const auto* change = std::get_if<Change>(&timed.event);
    return graphics_ == nullptr && change != nullptr && asksForGpu(*lesson_, *change);
  });
}

void Player::runScript(SceneLink script) {
  dropWhatCannotRun(script.events);
  if (!script.events.empty()) pointer_->endEarlierStroke();
  timeline_->record(script.events);
  if (script.pauseAt) pauseAt_ = frame() + *script.pauseAt;
  if (script.skipTo) aimAt(frame() + *script.skipTo);
}

bool Player::busy() const {
  return warming_ || timeline_->target() != frame() || (ghost_ && ghost_->behind()) ||
         (inside_ && inside_->busy());
}

std::optional<double> Player::warming() const {
  return warming_ ? std::optional(warming_->progress.load()) : std::nullopt;
}

QString Player::blowUpReason() const {
  return blewUpWarming_ || timeline_->blowUp() == frame() + 1 ? whyBlownUpOn(*page_, state()) : QString();
}

void Player::restart() {
  const bool resume = playing_ || !blowUpReason().isEmpty();
  beginAgain(valuesOf(state()));
  setPlaying(resume);
}

void Player::runFor(Frame frames, bool fromStart) {
  SceneLink script{.pauseAt = frames};
  if (fromStart) {
    script.events = actionsFrom(*timeline_, 0, 0);
    begin(valuesOf(state()), script);
  } else if (warming_) {
    afterWarming_.pauseAt = frames;
  } else {
    runScript(script);
  }
  setPlaying(true);
}

void Player::rewind() {
  if (blewUpWarming_) return setDefaults();
  const auto change = startOfLastChange(timeline_->events(), frame());
  if (change == 0) {
    // Nothing comes before frame 0, so the run starts over from the values in its first row.
    timeline_->fillHistory(0, 0);
    const auto values =
        timeline_->history().row(0).subspan(state().observableCount(), state().parameterCount());
    begin({values.begin(), values.end()});
  } else {
    aimAt(change.value_or(1) - 1);
    if (change) cutAt_ = *change - 1;
    workOneSlice();
  }
  announce();
}

void Player::set(std::vector<Change> changes) {
  std::erase_if(changes, [this](const Change& wanted) { return page_->locks(wanted.parameter); });
  alterKeepingPick(changes);
}

void Player::alter(const std::vector<Change>& changes) {
  std::vector<double> values = valuesOf(state());
  bool restarts = false;
  for (const Change& change : changes) {
    if (change.value == values[change.parameter]) continue;
    if (graphics_ == nullptr && asksForGpu(*lesson_, change)) {
      emit refused(tr("Stepping on the GPU needs OpenGL 3.3, which this display lacks."));
      continue;
    }
    values[change.parameter] = change.value;
    const Scope scope = lesson_->parameters[change.parameter].scope;
    if (lesson_->parameters[change.parameter].onlyShows()) {
      timeline_->adjustThroughout(change);
      if (scope == Scope::Probe) timeline_->forgetHistory();
    } else if (scope == Scope::Start || warming_ || blewUpWarming_) {
      restarts = true;
    } else {
      recordChange(change);
    }
  }
  if (restarts) beginAgain(values);
  announced_.clear();
  announce();
}

// Later changes are forgotten. Later kicks still come, so that the two runs differ in this alone.
void Player::recordChange(const Change& change) {
  keepOldRun(Shares::Actions);
  const std::vector<TimedEvent> later = actionsFrom(*timeline_, frame() + 1, frame());
  timeline_->record(change);
  timeline_->record(later);
}

void Player::choose(const std::vector<Change>& changes) {
  const int energy = indexOf(lesson_->observables, "energy").value();
  const auto first = timeline_->history().row(0);
  const bool spent = !blowUpReason().isEmpty() ||
                     (!first.empty() && std::abs(state().observe(energy)) < 0.02 * first[energy]);
  const bool resume = playing_ || !blowUpReason().isEmpty();
  set(changes);
  if (!spent) return;
  restart();
  setPlaying(resume);
}

void Player::setDefaults() {
  if (!blowUpReason().isEmpty()) return follow({.restarts = true});
  const std::vector<double> values = defaults();
  std::vector<Change> changes(values.size());
  for (int i = 0; i < sizeOf(values); ++i) changes[i] = {i, values[i]};
  alter(changes);
}

// What the learner has set up stays, unless the link brings its own.
void Player::makeRoomFor(const SceneLink& link) {
  const Probes& probes = work().probes;
  const bool takesProbes = probes.own && !link.probes.empty() && link.probes != probes.elements;
  const bool takesGhost = work().ghost && (link.ghostWithout || !link.ghost.empty());
  if (takesProbes || takesGhost) {
    noteGhost();
    desk_.replace(!takesProbes ? tr("This link replaced your ghost")
                  : takesGhost ? tr("This link replaced your ghost and probes")
                               : tr("This link replaced your probes"),
                  Desk::Told::Yes, [&](Work& work) {
                    if (takesProbes) work.probes = {link.probes};
                    if (takesGhost) work.ghost.reset();
                  });
  }
  desk_.change([&](Work& work) {
    if (!work.probes.own || work.probes.elements.empty())
      if (link.restarts || !link.probes.empty()) work.probes = {link.probes};
    if (link.restarts) work.plots.restart(*lesson_);
    if (link.plot) work.plots.showAsThird(*link.plot);
    work.plots.keepTo(page_->plottable());
  });
}

void Player::follow(const SceneLink& link) {
  makeRoomFor(link);
  if (link.restarts) {
    if (!ghostKept_) ghost_.reset();
    inside_.reset();
    origin_ = {};
    begin(link.appliedTo(defaults()), link);
  } else {
    if (!blowUpReason().isEmpty()) restart();
    alter(link.changes);
    if (warming_)
      afterWarming_ = link;
    else
      runScript(link);
  }
  if (link.ghostWithout || !link.ghost.empty()) {
    ghost_.emplace(*lesson_, link.ghost.empty() ? Ghost::without(*lesson_) : Ghost::Variant{link.ghost});
    beginGhost();
  }
  if (link.plays()) rate_ = link.rate.value_or(1);
  setPlaying(link.plays() || (playing_ && link.inside.empty()));
  if (!link.inside.empty()) {
    const auto phase = indexOf(lesson_->phases, link.inside);
    // A phase of one round is there to be read line by line; one of many, round by round.
    goInside({phase.value_or(sizeOf(lesson_->phases)), 0,
              phase && state().rounds(*phase) > 1 ? Inside::Place::last : 0});
  }
  lab_.open(link.tool                                                     ? link.tool
            : link.code.empty() && link.inside.empty() && !link.editsRule ? lab_.tool
                                                                          : std::nullopt);
  emit linkFollowed(link);
}

}  // namespace spindrift
