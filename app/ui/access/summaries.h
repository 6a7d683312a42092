#pragma once

#include "app/ui/play/player.h"
#include "app/ui/plots/chart.h"

namespace spindrift {

// What a picture shows, for someone who cannot see it.

QString summaryOf(const Player& player, const Scene& scene);
QString summaryOf(const ChartData& chart);

}  // namespace spindrift
