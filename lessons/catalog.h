#pragma once

#include "lessons/lesson.h"

namespace spindrift {

struct Chapter {
  std::string id;
  Phrase title;
  Phrase summary;
  std::vector<Lesson> lessons;
};

const std::vector<Chapter>& chapters();

// Every lesson, in the order of the course.
const std::vector<const Lesson*>& course();
const Chapter& chapterOf(const Lesson& lesson);
// Null past either end of the course.
const Lesson* lessonAfter(const Lesson& lesson, int places = 1);
// Throws an InputError that names the nearest lesson.
const Lesson& lessonNamed(const QString& id);
// Where the course ends up: the scene that the contents page shows.
const Lesson& destination();

}  // namespace spindrift
