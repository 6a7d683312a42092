#pragma once

#include <QDialog>

#include "lessons/kit/lesson.h"

namespace spindrift {

// Lists the keys and gestures, with the lesson's own if there is one. It deletes itself when closed.
QDialog* makeKeysDialog(const Lesson* lesson, QWidget* parent);

}  // namespace spindrift
