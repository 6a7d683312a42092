#pragma once

#include <QJsonObject>

namespace spindrift {

// What two running copies have made of the same progress. Where both changed one value, ours counts; a change
// counts for more than a removal; and rows and attempts from both are kept.
QJsonObject merged(const QJsonObject& base, const QJsonObject& ours, const QJsonObject& theirs);

}  // namespace spindrift
