#include "lessons/course/files/merge.h"

#include <QHash>
#include <QJsonArray>

namespace spindrift {
namespace {

QJsonArray mergedLists(const QJsonArray& base, const QJsonArray& ours, const QJsonArray& theirs) {
  // How many more of each item we have than there were.
  QHash<QJsonValue, int> gained;
  for (const auto& item : ours) ++gained[item];
  for (const auto& item : base) --gained[item];
  QJsonArray all;
  for (const auto& item : theirs)
    if (int& change = gained[item]; change < 0)
      ++change;
    else
      all << item;
  for (const auto& item : ours)
    if (gained[item]-- > 0) all << item;
  return all;
}

QJsonValue mergedValues(const QString& key, const QJsonValue& base, const QJsonValue& ours,
                        const QJsonValue& theirs) {
  if (ours == base) return theirs;
  if (theirs == base || theirs.isUndefined()) return ours;
  if (ours.isUndefined()) return theirs;
  if (ours.isArray() && (key == "rows" || key == "attempts"))
    return mergedLists(base.toArray(), ours.toArray(), theirs.toArray());
  // Half of each of two sweeps, or of two ghosts, would be neither.
  if (!ours.isObject() || key == "sweep" || key == "ghost") return ours;
  return merged(base.toObject(), ours.toObject(), theirs.toObject());
}

}  // namespace

QJsonObject merged(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs) {
  QJsonObject all;
  for (const QJsonObject* side : {&ours, &theirs})
    for (const QString& key : side->keys())
      if (side == &ours || !ours.contains(key))
        all.insert(key, mergedValues(key, base[key], ours[key], theirs[key]));
  return all;
}

}  // namespace spindrift
