#include "app/ui/code/look_editor.h"

#include <QApplication>
#include <QClipboard>
#include <QShortcut>
#include <QTextBlock>

#include "app/ui/code/code_view.h"
#include "app/ui/theme.h"

namespace spindrift {
namespace {

bool samePlace(const ShaderEdit& a, const ShaderEdit& b) {
  return a.file == b.file && a.line == b.line;
}

std::vector<ShaderEdit> originalsOf(const Listing& listing) {
  std::vector<ShaderEdit> originals;
  for (const SnippetName& name : listing.snippets)
    if (const Snippet snippet = cutSnippet(name); isLook(name))
      originals.push_back({snippet.file, snippet.line, int(snippet.code.count('\n')) + 1, snippet.code});
  return originals;
}

}  // namespace

LookEditor::LookEditor(Player& player)
    : player_(player), editors_(makeLayout<QVBoxLayout>(nullptr, {}, 4)), message_(makeLabel({}, "muted")) {
  setObjectName("lookEditor");
  message_->setObjectName("lookMessage");
  message_->setWordWrap(true);
  message_->setFont(theme::font(Face::Words, 12));
  auto* applyButton = makeButton(tr("Apply"), "applyLook", "primary");
  auto* revertButton = makeButton(tr("Revert"), "revertLook");
  revertButton->setToolTip(tr("Back to the lesson's own code"));
  auto* copyButton = makeButton(tr("Copy"), "copyLook", "link");
  auto* footer = makeLayout<QHBoxLayout>(nullptr, {8, 0, 6, 2}, 6);
  footer->addWidget(message_, 1);
  footer->addWidget(copyButton);
  footer->addWidget(revertButton);
  footer->addWidget(applyButton);
  auto* column = makeLayout<QVBoxLayout>(this, {}, 4);
  column->addLayout(editors_, 1);
  column->addLayout(footer);
  connect(copyButton, &QPushButton::clicked, this, [this] {
    QStringList parts;
    for (const auto& entry : open_) parts << entry.second->toPlainText();
    QApplication::clipboard()->setText(parts.join("\n\n") + '\n');
  });
  connect(applyButton, &QPushButton::clicked, this, &LookEditor::apply);
  connect(revertButton, &QPushButton::clicked, this, &LookEditor::revert);
  connect(new QShortcut(Qt::CTRL | Qt::Key_Return, this), &QShortcut::activated, this, &LookEditor::apply);
}

void LookEditor::open(const Listing& listing) {
  clearLayout(*editors_);
  open_.clear();
  for (const ShaderEdit& original : originalsOf(listing)) {
    const std::pair key(original.file, original.line);
    const auto& applied = player_.graphics()->edits();
    const auto running =
        std::ranges::find_if(applied, [&](const auto& edit) { return samePlace(edit, original); });
    auto* view = new CodeView;
    view->setObjectName("shader");
    view->setProperty("role", "field");
    view->edit(drafts_.value(key, running == applied.end() ? original.text : running->text), original.line);
    connect(view, &QPlainTextEdit::textChanged, this,
            [this, view, key] { drafts_[key] = view->toPlainText(); });
    editors_->addWidget(view, original.lineCount);
    open_.emplace_back(original, view);
  }
  message_->setText(tr("Change a number or a colour, then Apply (Ctrl+Enter)."));
  setRole(*message_, "muted");
}

bool LookEditor::isEdited(const Listing& listing) const {
  if (player_.graphics() == nullptr || player_.graphics()->edits().empty()) return false;
  const std::vector<ShaderEdit> originals = originalsOf(listing);
  return std::ranges::find_first_of(originals, player_.graphics()->edits(), samePlace) != originals.end();
}

std::vector<ShaderEdit> LookEditor::otherEdits() const {
  std::vector<ShaderEdit> edits = player_.graphics()->edits();
  for (const auto& entry : open_)
    std::erase_if(edits, [&](const auto& edit) { return samePlace(edit, entry.first); });
  return edits;
}

void LookEditor::apply() {
  std::vector<ShaderEdit> edits = otherEdits();
  const int first = sizeOf(edits);
  for (const auto& [original, view] : open_) {
    edits.emplace_back(original).text = view->toPlainText();
    view->setExtraSelections({});
  }
  const std::vector<ShaderFault> faults = player_.editLook(std::move(edits));
  QString said;
  for (const ShaderFault& fault : faults) {
    if (fault.edit < first) {
      if (said.isEmpty()) said = fault.message;
      continue;
    }
    const auto& [original, view] = open_[fault.edit - first];
    QTextEdit::ExtraSelection mark{QTextCursor(view->document()->findBlockByNumber(fault.line)),
                                   mistakeFormat()};
    if (said.isEmpty()) {
      said = tr("Line %1: %2").arg(QString::number(original.line + fault.line), fault.message);
      view->setTextCursor(mark.cursor);
    }
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    view->setExtraSelections(view->extraSelections() << mark);
  }
  message_->setText(faults.empty() ? tr("The view is drawn with your code, until you turn the page.")
                                   : tr("%1\nThe last good program stays.").arg(said.left(200)));
  setRole(*message_, faults.empty() ? "muted" : "mistake");
}

void LookEditor::revert() {
  for (const auto& entry : open_) drafts_.remove({entry.first.file, entry.first.line});
  // Another listing's edit may have leant on this one.
  if (!player_.editLook(otherEdits()).empty()) player_.editLook({});
  emit closed();
}

}  // namespace spindrift
