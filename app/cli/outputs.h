#pragma once

#include "app/cli/arguments.h"

namespace spindrift {

// Throws an InputError, before any work, if a file that the command writes could not be made, has the ending
// of another type, or would replace one of its inputs or other outputs. An experiment, or a field's table,
// may be replaced by its own next version.
void checkOutputs(const Command& command);

}  // namespace spindrift
