#pragma once

#include <QString>

namespace spindrift {

// Undoes what word processors, mail and chat programs do to data: curled quotes, dashes for minus signs,
// no-break spaces and invisible marks.
QString withoutTypography(QString text);

}  // namespace spindrift
