#pragma once

#include <QComboBox>
#include <QLineEdit>

#include "app/ui/kit/widgets.h"
#include "lessons/kit/lesson.h"

namespace spindrift {

// The small controls that the laboratory's tools are made of.

QLineEdit* makeField(const QString& text, const QString& name, const QString& tip, int width = 58);
QComboBox* makeCombo(const QString& name, const QString& tip);
QPushButton* makeSmallButton(const QString& text, const QString& name, const QString& tip = {});
// Of widgets and layouts, left to right. It wraps where it must.
FlowLayout* makeRow(std::initializer_list<QObject*> parts);
// What was typed into a field. Throws an InputError that names `what`.
double numberIn(const QString& text, const QString& what);

// Each item's data is its id.
void listObservables(QComboBox& box, const Lesson& lesson);
// Those that take a number, the page's own first.
void listParameters(QComboBox& box, const struct Page& page);
QString chosenId(const QComboBox& box);

// A line that says how something went.
class Remark : public QLabel {
 public:
  Remark();
  void say(const QString& words);
  // Shows the message of what it throws. False if it did.
  bool attempt(const std::function<void()>& action);
};

}  // namespace spindrift
