#pragma once

#include <QString>

namespace spindrift {

// A signal such as SIGTERM or Ctrl+C runs no destructor. If one ends the program, the process that writes
// this file is stopped and the file removed. There is one at a time; an empty path and 0 mean none.
void removeIfTerminated(const QString& path, qint64 writer);

}  // namespace spindrift
