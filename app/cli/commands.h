#pragma once

#include <QStringList>

namespace spindrift {

// Carries out a command line, without the program's name, and returns the exit status.
int execute(const QStringList& arguments);

}  // namespace spindrift
