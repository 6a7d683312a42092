#pragma once

#include "app/ui/play/player.h"
#include "app/ui/plots/figure.h"

namespace spindrift {

// One HTML file that needs nothing else: answers, tables, plots, the view, and the experiment, which
// Spindrift can open from it.
std::string reportOf(const Player& player, const std::vector<Figure>& plots, const QString& name);

// The lesson, and the parameters that it is about or that have been changed.
QString captionOf(const Player& player);

}  // namespace spindrift
