#pragma once

#include <QTest>

#include "lessons/chapters/catalog.h"
#include "lessons/course/input/names.h"

namespace spindrift {

// From initTestCase_data(): makes every test function run once for each lesson.
// SPINDRIFT_LESSONS=drift/ narrows that to the ids that begin so.
inline void addRowForEachLesson() {
  QTest::addColumn<QString>("id");
  for (const Lesson* lesson : course())
    if (const QString id = QString::fromStdString(lesson->id);
        id.startsWith(qEnvironmentVariable("SPINDRIFT_LESSONS")))
      QTest::newRow(lesson->id.c_str()) << id;
}

inline const Lesson& lessonUnderTest() {
  QFETCH_GLOBAL(const QString, id);
  return lessonNamed(id);
}

}  // namespace spindrift
