#pragma once

#include <QJsonObject>

#include "lessons/course/work/work.h"

// A learner's work as experiments and progress store it; docs/files.md lists the keys.

namespace spindrift {

// What is as it was at first is left out.
QJsonObject toJson(const Work& work);
// Throws InputError.
Work workIn(const QJsonObject& object);

}  // namespace spindrift
