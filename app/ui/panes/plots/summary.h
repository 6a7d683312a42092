#pragma once

#include "app/ui/panes/plots/chart.h"

namespace spindrift {

// What a chart shows, for someone who cannot see it.
QString summaryOf(const ChartData& chart);

}  // namespace spindrift
