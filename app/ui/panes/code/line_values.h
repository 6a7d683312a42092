#pragma once

#include "app/ui/panes/code/code_view.h"

namespace spindrift {

// Adds what a round noted. A line that ran more than once shows its latest values.
void addValues(std::vector<LineValues>& values, std::span<const Note> notes, const Diagram& diagram);

// The values of a listing in the frame that follows a state. None if that is slow to work out.
std::vector<LineValues> valuesInNextFrame(const Lesson& lesson, const Simulation& state,
                                          const Listing& listing);

}  // namespace spindrift
