#pragma once

#include <QPointer>
#include <QWidget>

#include "app/session/desk.h"

namespace spindrift {

// Keeps what is typed and chosen in some line edits and drop-down lists as drafts on the desk, by their
// names.
class Form : public QObject {
 public:
  Form(Desk& desk, QString name, QObject* parent);
  // After the field's own connections, so that what those fill in is kept too. A list comes before the fields
  // that depend on it.
  void keep(QWidget* field);
  // Fills the fields that have drafts. The others stay as they are.
  void recall();

 private:
  void store();
  QString nameOf(const QWidget& field) const { return name_ + '/' + field.objectName(); }

  Desk& desk_;
  QString name_;
  std::vector<QPointer<QWidget>> fields_;
  bool recalling_ = false;
};

}  // namespace spindrift
