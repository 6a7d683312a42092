#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include "lessons/kit/input_error.h"

// Reads JSON that people may have edited. All of these throw an InputError that names `what`.

namespace spindrift {

// Says where a message belongs.
auto within(const QString& place, const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(place + ": " + error.message());
  }
}

// With its keys as they are spelt in `known`.
QJsonObject keyed(const QJsonObject& object, const QStringList& known);
// As it would be typed.
QString textOf(const QJsonValue& value, const QString& what);
// What is absent is empty.
QJsonObject objectOf(const QJsonValue& value, const QString& what);
QJsonArray listOf(const QJsonValue& value, const QString& what);

}  // namespace spindrift
