#pragma once

#include <string>

#include "lessons/course/pages/page.h"

namespace spindrift {

std::string helpText();
std::string listText();
std::string listJson();
std::string describeJson(const Page& page);

}  // namespace spindrift
