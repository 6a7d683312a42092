#include "app/ui/lab/port_tool.h"

#include <QFileInfo>

#include "app/ui/files/ask.h"
#include "app/ui/files/csv.h"
#include "lessons/input/table_text.h"
#include "lessons/input/text_file.h"
#include "lessons/lab/port_check.h"

namespace spindrift {

PortTool::PortTool(Player& player)
    : player_(player),
      step_(makeCombo("step", tr("What your code has run on the exported state"))),
      field_(makeCombo("field", tr("The field that your table holds"))),
      tolerance_(makeField(withLocalPoint(exactText(usualTolerance)), "tolerance",
                           tr("As a share of the field's largest value"), 66)),
      remark_(new Remark) {
  setObjectName("portTool");
  auto* save = makeSmallButton(tr("Export this state…"), "exportState",
                               tr("A CSV table for each field, and the parameters"));
  auto* compare = makeSmallButton(tr("Compare with your table…"), "comparePort");
  auto* column = makeLayout<QVBoxLayout>(this, {}, 6);
  QLabel* purpose =
      makeLabel(tr("Rebuilding this in another engine? Find the first cell where yours differs."), "muted");
  purpose->setWordWrap(true);
  column->addWidget(purpose);
  column->addLayout(makeRow({makeLabel("1."), save}));
  column->addLayout(makeRow(
      {makeLabel(tr("2.  In your code, load it and run")), step_, makeLabel(tr("then write")), field_}));
  column->addLayout(makeRow({makeLabel("3."), compare, makeLabel(tr("to within")), tolerance_}));
  column->addWidget(remark_);
  column->addStretch();

  connect(save, &QPushButton::clicked, this, [this] {
    player_.setPlaying(false);
    askWhereToSave(this, "state.spindrift", {tr("Experiment, with its tables beside it (*.spindrift)")},
                   [this](const QString& path) { remark_->attempt([&] { exportState(path); }); });
  });
  connect(compare, &QPushButton::clicked, this, [this] {
    player_.setPlaying(false);
    askWhatToOpen(this, tr("Tables (*.csv *.tsv *.txt)"),
                  [this](const QString& path) { remark_->attempt([&] { compareWith(path); }); });
  });
  connect(&player, &Player::lessonOpened, this, &PortTool::openLesson);
  openLesson();
}

void PortTool::openLesson() {
  step_->clear();
  step_->addItem(tr("one frame"));
  for (const Listing& phase : player_.lesson().phases) step_->addItem(tr("only %1").arg(phase.id.c_str()));
  field_->clear();
  for (const Field& field : player_.lesson().fields) field_->addItem(field.id.c_str());
  remark_->say({});
}

void PortTool::exportState(const QString& path) {
  const Lesson& lesson = player_.lesson();
  const QFileInfo file(path);
  writeFile(path, experimentText(player_.experiment()));
  QStringList names;
  const auto write = [&](const std::string& what, const std::string& text) {
    names << file.completeBaseName() + '.' + what.c_str() + ".csv";
    writeFile(file.path() + '/' + names.back(), text);
  };
  for (int i = 0; i < sizeOf(lesson.fields); ++i)
    if (!lesson.fields[i].derived) write(lesson.fields[i].id, tableText(player_.state().field(i)));
  write("parameters", parametersCsv(lesson, player_.state()));
  remark_->say(tr("Frame %1 is in %2. A grid has its bottom row first, and no wall cells.")
                   .arg(QString::number(player_.frame()), names.join(", ")));
}

void PortTool::compareWith(const QString& path) {
  const Lesson& lesson = player_.lesson();
  const auto phase = step_->currentIndex() > 0 ? std::optional(step_->currentIndex() - 1) : std::nullopt;
  const Table ours = steppedOnce(lesson, player_.state(), phase)->field(field_->currentIndex());
  const Difference difference =
      differenceOf(field_->currentText(), ours, readTable(path, field_->currentText(), ours),
                   std::abs(numberIn(tolerance_->text(), tr("the tolerance"))));
  QString report = tr("From frame %1, after %2: %3")
                       .arg(QString::number(player_.frame()), step_->currentText(), difference.report);
  // An element is a cell of the table, or a row of it; or in some lessons neither.
  const int count = lesson.pickCount(player_.state());
  const auto pick = indexOf(lesson.parameters, "pick");
  if (difference.first && pick && (count == sizeOf(ours.values) || count == ours.rows)) {
    player_.set({{*pick, double(count == ours.rows ? *difference.first / ours.columns : *difference.first)}});
    report +=
        ' ' + (phase.value_or(0) == 0 ? tr("It is picked now: Step inside shows how Spindrift got its value.")
                                      : tr("It is picked now. Step inside runs the earlier phases first, so "
                                           "its numbers differ from these."));
  }
  remark_->say(report);
}

}  // namespace spindrift
