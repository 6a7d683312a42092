#include "app/session/desk.h"

#include <QUndoStack>

namespace spindrift {

// Exchanges only the parts that were replaced, so that undoing keeps the rest of what has been done since,
// and redoing brings back even what was added to those parts.
class Desk::Replacement : public QUndoCommand {
 public:
  Replacement(Desk& desk, const QString& what, const Work& before) : QUndoCommand(what), desk_(desk) {
    const auto keep = [&](auto part) {
      if (before.*part != desk.work_.*part)
        exchanges_.emplace_back(
            [part, other = before.*part](Work& work) mutable { std::swap(work.*part, other); });
    };
    keep(&Work::plots);
    keep(&Work::probes);
    keep(&Work::cursors);
    keep(&Work::ghost);
    keep(&Work::tables);
    keep(&Work::sweep);
    for (const auto& [where, text] : before.drafts)
      if (desk.draft(where) != text) keepDraft(where, text);
  }

  void undo() override {
    desk_.change([this](Work& work) {
      for (const Edit& exchange : exchanges_) exchange(work);
    });
    emit desk_.undone();
  }
  // A stack does each command as it takes it, but this one has been done.
  void redo() override {
    if (!std::exchange(fresh_, false)) undo();
  }

 private:
  void keepDraft(const QString& where, const QString& text) {
    exchanges_.emplace_back([where, other = std::optional(text)](Work& work) mutable {
      const auto now = work.drafts.extract(where);
      if (other) work.drafts[where] = *other;
      other = now ? std::optional(now.mapped()) : std::nullopt;
    });
  }

  Desk& desk_;
  std::vector<Edit> exchanges_;
  bool fresh_ = true;
};

void Desk::turnTo(const QString& page, Work work) {
  constexpr int mostUndone = 100;
  work_ = std::move(work);
  auto* stack = history_.findChild<QUndoStack*>(page);
  if (stack == nullptr) {
    stack = new QUndoStack(&history_);
    stack->setObjectName(page);
    stack->setUndoLimit(mostUndone);
  }
  history_.setActiveStack(stack);
}

void Desk::change(const Edit& edit) {
  const Work before = work_;
  edit(work_);
  // Judged first, since whoever is told may make a change of their own.
  const std::array<std::pair<bool, void (Desk::*)()>, 6> news{
      {{before.plots != work_.plots, &Desk::plotsChanged},
       {before.probes != work_.probes || before.cursors != work_.cursors ||
            before.showsTheory != work_.showsTheory,
        &Desk::instrumentsChanged},
       {before.ghost != work_.ghost, &Desk::ghostChanged},
       {before.drafts != work_.drafts, &Desk::draftsChanged},
       {before.tables != work_.tables || before.sweep != work_.sweep, &Desk::tablesChanged},
       {before != work_, &Desk::changed}}};
  for (const auto& [differs, signal] : news)
    if (differs) emit(this->*signal)();
}

void Desk::replace(const QString& what, Told told, const Edit& edit) {
  const Work before = work_;
  change(edit);
  if (work_ == before) return;
  history_.activeStack()->push(new Replacement(*this, what, before));
  if (told == Told::Yes) emit replaced(what);
}

std::optional<QString> Desk::draft(const QString& where) const {
  const auto found = work_.drafts.find(where);
  return found == work_.drafts.end() ? std::nullopt : std::optional(found->second);
}

void Desk::setDraft(const QString& where, const QString& text) {
  if (std::exchange(work_.drafts[where], text) != text || text.isEmpty()) emit changed();
}

}  // namespace spindrift
