#pragma once

#include "app/session/player.h"

// What an export says about the run that it came from. None names a parameter that the page hides.

namespace spindrift {

// Every parameter, and each change of one, as comment lines of a CSV file.
std::string runComments(const Page& page, const Experiment& run);
// The lesson, the ghost, and the parameters that the page is about or that have been changed.
QString captionOf(const Player& player);
// Done as the rows are made, since the sliders move on.
void noteConditions(Measurements& table, const Page& page, const Experiment& run);

}  // namespace spindrift
