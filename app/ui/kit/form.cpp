#include "app/ui/kit/form.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace spindrift {

Form::Form(Desk& desk, QString name, QObject* parent) : QObject(parent), desk_(desk), name_(std::move(name)) {
  connect(&desk, &Desk::draftsChanged, this, &Form::recall);
}

void Form::keep(QWidget* field) {
  // One that has been made anew takes the place of its namesake.
  std::erase_if(fields_, [&](const QWidget* other) {
    return other == nullptr || other->objectName() == field->objectName();
  });
  fields_.emplace_back(field);
  if (auto* list = qobject_cast<QComboBox*>(field))
    connect(list, &QComboBox::activated, this, &Form::store);
  else
    connect(static_cast<QLineEdit*>(field), &QLineEdit::textEdited, this, &Form::store);
}

void Form::store() {
  if (recalling_) return;
  for (const QWidget* field : fields_)
    if (const auto* list = qobject_cast<const QComboBox*>(field))
      desk_.setDraft(nameOf(*list), list->currentData().toString());
    else if (const auto* box = qobject_cast<const QLineEdit*>(field))
      desk_.setDraft(nameOf(*box), box->text());
}

void Form::recall() {
  const QScopedValueRollback quiet(recalling_, true);
  // A copy, since a choice may make other fields anew.
  for (QWidget* field : std::vector(fields_)) {
    auto* list = qobject_cast<QComboBox*>(field);
    const auto draft = list != nullptr ? desk_.draft(nameOf(*list)) : std::nullopt;
    const int index = draft ? list->findData(*draft) : -1;
    if (index < 0 || index == list->currentIndex()) continue;
    list->setCurrentIndex(index);
    emit list->activated(index);
  }
  for (QWidget* field : fields_)
    if (auto* box = qobject_cast<QLineEdit*>(field))
      if (const auto draft = desk_.draft(nameOf(*box)); draft && *draft != box->text()) box->setText(*draft);
}

}  // namespace spindrift
