#include "app/ui/code/rule_editor.h"

#include <QPlainTextEdit>

#include "app/ui/theme.h"
#include "core/chain/own_rule.h"
#include "lessons/input/formula_text.h"

namespace spindrift {

RuleEditor::RuleEditor(Player& player)
    : player_(player),
      formula_(new QPlainTextEdit),
      message_(makeLabel({}, "muted")),
      examples_(makeLayout<FlowLayout>(nullptr, {}, 3)) {
  setObjectName("ruleEditor");
  formula_->setObjectName("formula");
  formula_->setAccessibleName(tr("The acceleration"));
  formula_->setProperty("role", "field");
  formula_->setFont(theme::font(Face::Numbers, 13));
  formula_->setFixedHeight(theme::scaled(18) + 12);
  formula_->setLineWrapMode(QPlainTextEdit::NoWrap);
  formula_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  formula_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  formula_->setTabChangesFocus(true);
  formula_->installEventFilter(this);
  message_->setObjectName("ruleMessage");
  message_->setWordWrap(true);
  message_->setFont(theme::font(Face::Words, 12));
  auto* name = makeLabel("a =");
  name->setFont(formula_->font());
  auto* run = makeButton(tr("Run it"), "applyRule", "primary");
  run->setToolTip(tr("From this frame on (Enter)"));
  auto* line = makeLayout<QHBoxLayout>(nullptr, {}, 6);
  line->addWidget(name);
  line->addWidget(formula_, 1);
  line->addWidget(run);
  auto* column = makeLayout<QVBoxLayout>(this, {8, 3, 6, 0}, 5);
  column->addLayout(line);
  column->addLayout(examples_);
  column->addWidget(message_);

  // A formula is unfinished for most of the time that it is being typed.
  pause_.setSingleShot(true);
  pause_.setInterval(600);
  connect(formula_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
  connect(&pause_, &QTimer::timeout, this, &RuleEditor::check);
  connect(run, &QPushButton::clicked, this, &RuleEditor::apply);
  connect(&player, &Player::lessonOpened, this, &RuleEditor::openLesson);
  connect(&player, &Player::valuesChanged, this, [this] {
    if (parameter() && player_.state().parameter(*parameter()) != shown_) showRunningRule();
  });
  openLesson();
}

std::optional<int> RuleEditor::parameter() const {
  return indexOf(player_.lesson().parameters, "rule");
}

QString RuleEditor::typed() const {
  return formula_->toPlainText();
}

void RuleEditor::setTyped(const QString& text) {
  formula_->setPlainText(text);
}

void RuleEditor::openLesson() {
  clearLayout(*examples_);
  pause_.stop();
  if (!parameter()) return;
  for (const auto& [label, text] : player_.lesson().rules) {
    const bool builtIn = examples_->count() == 0;
    auto* chip =
        makeButton(label.text(), builtIn ? "builtInRule" : QString("rule%1").arg(examples_->count()), "chip");
    connect(chip, &QPushButton::clicked, this, [this, formula = builtIn ? "" : QString::fromStdString(text)] {
      player_.choose({{*parameter(), typedRule(formula)}});
      showRunningRule();
    });
    examples_->addWidget(chip);
  }

  showRunningRule();
}

void RuleEditor::showRunningRule() {
  shown_ = player_.state().parameter(*parameter());
  formula_->setPlainText(shown_ == 0 ? QString::fromStdString(player_.lesson().rules.front().formula)
                                     : ruleText(shown_));
  formula_->moveCursor(QTextCursor::End);
  check();
}

std::optional<double> RuleEditor::check() {
  pause_.stop();
  const QString text = typed();
  try {
    if (!text.trimmed().isEmpty()) typedFormula(text, ruleVariables());
  } catch (const FormulaMistake& mistake) {
    QTextEdit::ExtraSelection mark{QTextCursor(formula_->document()), mistakeFormat()};
    mark.cursor.setPosition(std::min(mistake.position, sizeOf(text) - 1));
    mark.cursor.setPosition(std::min(mistake.position + mistake.length, sizeOf(text)),
                            QTextCursor::KeepAnchor);
    formula_->setExtraSelections({mark});
    say(tr("%1. The last good rule is still running.").arg(sentence(mistake.message())), true);
    return std::nullopt;
  }
  formula_->setExtraSelections({});
  const QString caveat = player_.lesson().caveat(player_.state());
  say(tr("h height, v speed, l and r the neighbours' heights, k c f the sliders, i the point, t the frame.") +
          ' ' + caveat,
      false);
  return typedRule(text);
}

void RuleEditor::apply() {
  const auto value = check();
  if (!value) return;
  // A rule that has blown up is replaced from the start: its last frame is no place to go on from.
  if (player_.blowUpReason().isEmpty())
    player_.set({{*parameter(), *value}});
  else
    player_.choose({{*parameter(), *value}});
  showRunningRule();
}

void RuleEditor::say(const QString& text, bool alarming) {
  message_->setText(text);
  setRole(*message_, alarming ? "mistake" : "muted");
}

bool RuleEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
  const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
  if (key != Qt::Key_Return && key != Qt::Key_Enter) return false;
  apply();
  return true;
}

}  // namespace spindrift
