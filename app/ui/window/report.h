#pragma once

#include "app/session/player.h"
#include "app/ui/panes/plots/figure.h"

namespace spindrift {

// One HTML file that needs nothing else: answers, tables, plots, the view, and the experiment, which
// Spindrift can open from it.
std::string reportOf(const Player& player, const std::vector<Figure>& plots, const QString& name);

}  // namespace spindrift
