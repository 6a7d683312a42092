#pragma once

#include <QStringList>
#include <vector>

#include "lessons/input/input_error.h"

namespace spindrift {

QString nearestName(const QStringList& names, const QString& typed);

// Letter case does not matter. Throws an InputError that names the nearest valid choice;
// `kind` says what was looked for, such as "parameter".
int indexOfName(const QStringList& names, const QString& typed, const QString& kind);

template <class Item>
QStringList idsOf(const std::vector<Item>& items) {
  QStringList ids;
  for (const Item& item : items) ids << QString::fromStdString(item.id);
  return ids;
}

}  // namespace spindrift
