#pragma once

#include <QWidget>

namespace spindrift {

// Gives a window that is about to be shown the place that it was left in, or else one that fits the screen
// with its title bar, and remembers where it is from then on.
void keepPlace(QWidget& window);

}  // namespace spindrift
