#include "app/ui/progress_keeper.h"

#include <QFileInfo>
#include "lessons/input/events.h"
#include "lessons/input/input_error.h"

namespace spindrift {

ProgressKeeper::ProgressKeeper(Player& player, const QString& folder) : player_(player), store_(folder) {
  soon_.setSingleShot(true);
  soon_.setInterval(400);
  connect(&soon_, &QTimer::timeout, this, &ProgressKeeper::flush);
  const auto later = [this] {
    if (!soon_.isActive()) soon_.start();
  };
  connect(&player, &Player::valuesChanged, this, later);
  connect(&player.lab(), &Lab::notebookChanged, this, [this, later] {
    notebookChanged_ = true;
    later();
  });
  connect(&player, &Player::leavingPage, this, &ProgressKeeper::flush);
  connect(&player, &Player::lessonOpened, this, [this] {
    scripted_.clear();
    notebook_ = player_.lab().notebook;
    sliders_ = changedSliders();
  });
  connect(&player, &Player::linkFollowed, this, [this](const SceneLink& link) {
    if (!link.events.empty()) scripted_ = link.appliedTo(player_.defaults());
  });
  sliders_ = changedSliders();
}

ProgressKeeper::~ProgressKeeper() {
  blockSignals(true);
  flush();
}

void ProgressKeeper::update(const std::function<void(StoredProgress&)>& change) {
  store_.update(change);
  emit noticed();
}

void ProgressKeeper::noteRecent(const QString& path) {
  constexpr int mostRecent = 10;
  update([whole = QFileInfo(path).absoluteFilePath()](StoredProgress& progress) {
    progress.recent.removeAll(whole);
    progress.recent = (QStringList{whole} + progress.recent).mid(0, mostRecent);
  });
}

// A formula is left out: an edit is never applied at start.
std::map<QString, QString> ProgressKeeper::changedSliders() const {
  std::map<QString, QString> changed;
  const std::vector<double> defaults = player_.defaults();
  for (int i = 0; i < sizeOf(defaults); ++i)
    if (const Parameter& parameter = player_.lesson().parameters[i];
        !parameter.formula && player_.state().parameter(i) != defaults[i] &&
        (scripted_.empty() || player_.state().parameter(i) != scripted_[i]))
      changed[QString::fromStdString(parameter.id)] = valueText(parameter, player_.state().parameter(i));
  return changed;
}

void ProgressKeeper::flush() {
  soon_.stop();
  const bool moved = std::exchange(sliders_, changedSliders()) != sliders_;
  const bool noted = std::exchange(notebookChanged_, false);
  if (!moved && !noted) return;
  update([&](StoredProgress& progress) {
    PageProgress& page = progress.pages[player_.page().key()];
    page.parameters = sliders_;
    if (noted)
      carryChanges(std::exchange(notebook_, player_.lab().notebook), player_.lab().notebook, page.notebook);
  });
}

std::vector<Change> ProgressKeeper::slidersOf(const Page& page) {
  flush();
  std::vector<Change> changes;
  const auto found = stored().pages.find(page.key());
  if (found == stored().pages.end()) return changes;
  for (const auto& [id, value] : found->second.parameters) {
    try {
      const Change change = parseChange(*page.lesson, id + '=' + value);
      if (!page.locks(change.parameter) && !page.lesson->parameters[change.parameter].formula)
        changes.push_back(change);
    } catch (const InputError&) {
      continue;
    }
  }
  return changes;
}

Notebook ProgressKeeper::notebookOf(const Page& page) {
  flush();
  const auto found = stored().pages.find(page.key());
  return found == stored().pages.end() ? Notebook() : found->second.notebook;
}

int ProgressKeeper::solvedOn(const Page& page) const {
  const auto found = stored().pages.find(page.key());
  if (found == stored().pages.end()) return 0;
  const auto& answers = found->second.notebook.answers;
  return static_cast<int>(std::ranges::count_if(page.exercises, [&](const Exercise& exercise) {
    return answers.contains(exercise.id) && answers.at(exercise.id).solved;
  }));
}

}  // namespace spindrift
