#pragma once

#include "lessons/kit/lesson.h"

namespace spindrift {

// For each line of a snippet, whether this lesson added it: no earlier lesson shows the
// snippet, nor that line in a listing of the same id and model. In the course's first lesson nothing is
// marked.
std::vector<bool> addedLines(const Lesson& lesson, const Listing& listing, const SnippetName& name);
bool addsToListing(const Lesson& lesson, const Listing& listing);

}  // namespace spindrift
