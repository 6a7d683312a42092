#include "app/ui/files/ask.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QFormLayout>
#include <QProgressBar>
#include <QStandardPaths>
#include <QTimer>

#include "app/ui/lab/fields.h"

namespace spindrift {
namespace {

struct Ask {
  Q_DECLARE_TR_FUNCTIONS(Ask)
};

QString& lastFolder() {
  static QString folder = QStandardPaths::writableLocation(QStandardPaths::HomeLocation);
  return folder;
}

QFileDialog* makeFileDialog(QWidget* parent, const QStringList& filters, const PathChosen& chosen) {
  auto* dialog = new QFileDialog(parent, {}, lastFolder());
  dialog->setObjectName("fileDialog");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setNameFilters(filters);
  QObject::connect(
      dialog, &QFileDialog::fileSelected, parent,
      [chosen](const QString& path) {
        lastFolder() = QFileInfo(path).absolutePath();
        chosen(path);
      },
      Qt::QueuedConnection);
  return dialog;
}

QString endingOf(const QString& filter) {
  return filter.section("*.", -1).chopped(1);
}

QDialog* makeDialog(QWidget* parent, const QString& title, const char* name) {
  auto* dialog = new QDialog(parent);
  dialog->setObjectName(name);
  dialog->setWindowTitle(title);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setMinimumWidth(360);
  makeLayout<QFormLayout>(dialog, {22, 18, 22, 18}, 10)->addRow(makeLabel(title, "heading"));
  return dialog;
}

QHBoxLayout* addButtons(QDialog& dialog) {
  auto* cancel = makeButton(Ask::tr("Cancel"), "cancel");
  QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
  auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 8);
  row->addStretch();
  row->addWidget(cancel);
  static_cast<QFormLayout*>(dialog.layout())->addRow(row);
  return row;
}

}  // namespace

void askWhereToSave(QWidget* parent, const QString& name, const QStringList& filters,
                    const PathChosen& chosen) {
  QFileDialog* dialog = makeFileDialog(parent, filters, chosen);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(endingOf(filters.front()));
  dialog->selectFile(name);
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog](const QString& filter) { dialog->setDefaultSuffix(endingOf(filter)); });
  dialog->open();
}

void askWhatToOpen(QWidget* parent, const QString& filter, const PathChosen& chosen) {
  QFileDialog* dialog = makeFileDialog(parent, {filter, Ask::tr("All files (*)")}, chosen);
  dialog->setFileMode(QFileDialog::ExistingFile);
  dialog->open();
}

void askFor(QWidget* parent, const QString& title, const std::vector<Question>& questions,
            const std::function<void(const QStringList&)>& accepted) {
  QDialog* dialog = makeDialog(parent, title, "questions");
  auto* form = static_cast<QFormLayout*>(dialog->layout());
  std::vector<QLineEdit*> fields;
  for (const Question& question : questions) {
    QLineEdit* field = fields.emplace_back(new QLineEdit(question.answer));
    field->setObjectName(question.name);
    field->setAccessibleName(question.label);
    field->setMaxLength(200);
    form->addRow(question.label, field);
  }
  auto* remark = new Remark;
  form->addRow(remark);
  auto* next = makeButton(Ask::tr("Choose a file…"), "accept", "primary");
  next->setDefault(true);
  addButtons(*dialog)->addWidget(next);
  QObject::connect(next, &QPushButton::clicked, dialog, [=] {
    QStringList answers;
    for (const QLineEdit* field : fields) answers << field->text();
    if (remark->attempt([&] { accepted(answers); })) dialog->accept();
  });
  dialog->open();
}

void workInSteps(QWidget* parent, const QString& title, const std::function<double()>& step,
                 const std::function<void(const QString&)>& failed) {
  constexpr int notches = 1000;
  QDialog* dialog = makeDialog(parent, title, "working");
  auto* bar = new QProgressBar;
  bar->setRange(0, notches);
  bar->setTextVisible(false);
  bar->setFixedHeight(6);
  static_cast<QFormLayout*>(dialog->layout())->addRow(bar);
  addButtons(*dialog);
  auto* timer = new QTimer(dialog);
  QObject::connect(dialog, &QDialog::finished, timer, &QTimer::stop);
  QObject::connect(timer, &QTimer::timeout, dialog, [=] {
    double done = 0;
    try {
      QElapsedTimer clock;
      for (clock.start(); done < 1 && clock.elapsed() < 30;) done = step();
    } catch (const std::runtime_error& error) {
      failed(error.what());
      done = 1;
    }
    bar->setValue(static_cast<int>(done * notches));
    // Quick work is over before its dialog would have flashed by.
    if (done >= 1)
      dialog->accept();
    else if (dialog->isHidden())
      dialog->open();
  });
  timer->start(0);
}

}  // namespace spindrift
