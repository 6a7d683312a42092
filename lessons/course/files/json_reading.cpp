#include "lessons/course/files/json_reading.h"

#include "lessons/course/input/names.h"
#include "lessons/course/input/numbers.h"
#include "lessons/kit/phrase.h"

namespace spindrift {

QJsonObject keyed(const QJsonObject& object, const QStringList& known) {
  QJsonObject result;
  for (auto it = object.begin(); it != object.end(); ++it) {
    const QString& key = known[indexOfName(known, it.key(), Phrase("key").text())];
    if (result.contains(key)) throw InputError(Phrase("%1 is given twice").text().arg(key));
    result[key] = it.value();
  }
  return result;
}

QString textOf(const QJsonValue& value, const QString& what) {
  if (value.isString()) return value.toString();
  if (value.isBool()) return value.toBool() ? "on" : "off";
  if (!value.isDouble())
    throw InputError(
        Phrase(value.isUndefined() ? "%1 is missing" : "%1 must be a number or a word").text().arg(what));
  const qint64 whole = value.toInteger();
  return whole != 0 ? QString::number(whole) : exactText(value.toDouble());
}

QJsonObject objectOf(const QJsonValue& value, const QString& what) {
  if (!value.isObject() && !value.isUndefined())
    throw InputError(Phrase("%1 must be an object, in { }").text().arg(what));
  return value.toObject();
}

QJsonArray listOf(const QJsonValue& value, const QString& what) {
  if (!value.isArray() && !value.isUndefined())
    throw InputError(Phrase("%1 must be a list, in [ ]").text().arg(what));
  return value.toArray();
}

}  // namespace spindrift
