#pragma once

#include "app/session/player.h"
#include "app/ui/panes/plots/chart.h"

namespace spindrift {

// What a plan's chart shows of a player's run, its ghost and the inside of its frame.
struct PlotData {
  ChartData chart;
  // For each of the chart's keys, its frame; inside a frame, its stop.
  std::vector<int> places;
  // False if the history lacked some of the frames.
  bool whole = true;
};

PlotData plotData(const Player& player, const PlotPlan& plan, Span window);

QPen penFor(Ink ink, std::size_t place);

}  // namespace spindrift
