#include "app/session/sliders.h"

#include "app/session/player.h"

namespace spindrift {

void Sliders::set(std::vector<Change> changes) {
  std::erase_if(changes, [this](const Change& wanted) { return player_.page().locks(wanted.parameter); });
  alterKeepingPick(changes);
}

void Sliders::alter(const std::vector<Change>& changes) {
  std::vector<double> values = valuesOf(player_.state());
  bool restarts = false;
  for (const Change& change : changes) {
    if (change.value == values[change.parameter]) continue;
    if (player_.graphics() == nullptr && asksForGpu(player_.lesson(), change)) {
      emit player_.refused(Player::tr("Stepping on the GPU needs OpenGL 3.3, which this display lacks."));
      continue;
    }
    values[change.parameter] = change.value;
    const Scope scope = player_.lesson().parameters[change.parameter].scope;
    if (player_.lesson().parameters[change.parameter].onlyShows()) {
      player_.run().timeline().adjustThroughout(change);
      if (scope == Scope::Probe) player_.run().timeline().forgetHistory();
    } else if (scope == Scope::Start || !player_.run().isUnderWay()) {
      restarts = true;
    } else {
      recordChange(change);
    }
  }
  if (restarts) player_.run().beginAgain(values);
  player_.announced_.clear();
  player_.announce();
}

// Later changes are forgotten. Later kicks still come, so that the two runs differ in this alone.
void Sliders::recordChange(const Change& change) {
  player_.comparison().keepOldRun(Shares::Actions);
  const std::vector<TimedEvent> later = player_.run().actionsFrom(player_.frame() + 1, player_.frame());
  player_.run().timeline().record(change);
  player_.run().timeline().record(later);
}

void Sliders::choose(const std::vector<Change>& changes) {
  const int energy = player_.lesson().roles.energy;
  const auto first = player_.run().timeline().history().row(0);
  const bool spent = !player_.run().blowUpReason().isEmpty() ||
                     (!first.empty() && std::abs(player_.state().observe(energy)) < 0.02 * first[energy]);
  const bool resume = player_.clock().playing() || !player_.run().blowUpReason().isEmpty();
  set(changes);
  if (!spent) return;
  player_.run().restart();
  player_.clock().setPlaying(resume);
}

void Sliders::setDefaults() {
  if (!player_.run().blowUpReason().isEmpty()) return player_.follow({.restarts = true});
  const std::vector<double> values = player_.run().defaults();
  std::vector<Change> changes(values.size());
  for (int i = 0; i < sizeOf(values); ++i) changes[i] = {i, values[i]};
  alter(changes);
}

// A pick is an index, which means another place once the elements are more or fewer.
void Sliders::alterKeepingPick(const std::vector<Change>& changes) {
  const auto parameter = player_.lesson().roles.pick;
  const auto mayCount = [this](const Change& change) {
    const Parameter& changed = player_.lesson().parameters[change.parameter];
    return changed.whole && !changed.onlyShows();
  };
  if (!parameter || std::ranges::none_of(changes, mayCount) ||
      std::ranges::count(changes, *parameter, &Change::parameter) > 0)
    return alter(changes);
  // A world's units may be its cells, so the place is remembered by where it shows.
  constexpr QSize anyView(640, 400);
  const int count = player_.lesson().pickCount(player_.state());
  const auto seen = sceneOf(player_.lesson(), player_.state(), anyView)
                        .fromWorld(player_.lesson().pickPlace(player_.state()));
  alter(changes);
  if (!seen || player_.lesson().pickCount(player_.state()) == count) return;
  if (const auto place = sceneOf(player_.lesson(), player_.state(), anyView).toWorld(*seen))
    player_.hand().pick(*place);
}

}  // namespace spindrift
