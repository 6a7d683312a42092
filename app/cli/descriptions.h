#pragma once

#include <string>

#include "lessons/lesson.h"

namespace spindrift {

std::string helpText();
std::string listText();
std::string listJson();
std::string describeJson(const Lesson& lesson);

}  // namespace spindrift
