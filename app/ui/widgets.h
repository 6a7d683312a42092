#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace spindrift {

// A role is a look that resources/style.qss defines; a name is how tests find the widget.
QLabel* makeLabel(const QString& text, const char* role = "");
QPushButton* makeButton(const QString& text, const QString& name, const char* role = "");
QToolButton* makeIconButton(const QString& icon, const QString& name, const QString& tip);
// Scrolls up and down only.
QScrollArea* makeScrollArea();

template <class Layout>
Layout* makeLayout(QWidget* parent, QMargins margins, int spacing) {
  auto* layout = new Layout(parent);
  layout->setContentsMargins(margins);
  layout->setSpacing(spacing);
  return layout;
}

// Lets the wheel scroll the pane, rather than change a control that it passes over.
void ignoreWheel(QWidget* control);

// A few significant digits, for reading rather than for reading back.
QString shortNumber(double value, int digits = 4);

// A part of the lesson page, which can be made to fill the window.
class Pane : public QFrame {
 public:
  explicit Pane(const QString& name);
  QToolButton* fillButton() const { return fillButton_; }

 private:
  QToolButton* fillButton_;
};

}  // namespace spindrift
