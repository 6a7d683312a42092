#include "app/ui/keys_dialog.h"

#include <QCoreApplication>
#include <QFormLayout>

#include "app/ui/widgets.h"

namespace spindrift {

QDialog* makeKeysDialog(const Lesson* lesson, QWidget* parent) {
  const auto tr = [](const char* text) { return QCoreApplication::translate("Keys", text); };
  auto* dialog = new QDialog(parent);
  dialog->setObjectName("keysDialog");
  dialog->setWindowTitle(tr("Keys"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  auto* form = makeLayout<QFormLayout>(dialog, {24, 20, 24, 20}, 7);
  form->setHorizontalSpacing(24);
  const auto add = [&](const QString& key, const QString& effect) {
    form->addRow(makeLabel(key, "heading"), makeLabel(effect, "muted"));
  };
  add(tr("Space"), tr("Play or pause"));
  add(tr(".  and  ,"), tr("One frame forward, one frame back"));
  add(tr("+  and  −"), tr("Faster, slower"));
  add(tr("I"), tr("Step inside the frame, or out again"));
  add(tr("P, O, L"), tr("One phase, round or line forward; with Shift, back"));
  add(tr("G"), tr("Pin the run as a ghost, or let the ghost go"));
  add(tr("Home"), tr("Restart, keeping the sliders"));
  add(tr("PageDown, PageUp"), tr("Next lesson, previous lesson"));
  add(tr("Ctrl+F"), tr("Search the pages and the glossary"));
  add(tr("Ctrl+O, Ctrl+S"), tr("Open a file; save the run as an experiment"));
  add(tr("Ctrl+Shift+C, Ctrl+V"), tr("Copy the experiment as text; paste one"));
  add(tr("F11"), tr("Full screen; in Drift, the screensaver"));
  add(tr("Esc"), tr("Leave full screen, or a filled pane"));
  add(tr("Shift-click the view"), tr("Choose what is plotted"));
  add(tr("Click a plot"), tr("Go to that frame"));
  add(tr("Wheel, drag on a plot"), tr("Zoom and pan; a double click resets"));
  if (lesson != nullptr)
    for (const KeyControl& control : lesson->keys) add(QChar(control.key), control.label.text());
  auto* close = makeButton(tr("Close"), "close", "primary");
  QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
  form->addRow(close);
  return dialog;
}

}  // namespace spindrift
