#include "lessons/course/work/work.h"

namespace spindrift {

void Work::adopt(const Work& carried) {
  if (carried.plots.arranged) plots = carried.plots;
  showsTheory = showsTheory || carried.showsTheory;
  if (!carried.probes.elements.empty()) probes = carried.probes;
  if (carried.cursors != Work().cursors) cursors = carried.cursors;
  if (carried.ghost) ghost = carried.ghost;
  for (const auto& [where, text] : carried.drafts) drafts[where] = text;
  const auto take = [this](const Measurements& table) {
    if (table.rows.empty()) return;
    tables.turnTo(table);
    tables.shown = table;
  };
  for (const auto& entry : carried.tables.others) take(entry.second);
  take(carried.tables.shown);
  if (!carried.sweep.rows.empty()) sweep = carried.sweep;
}

}  // namespace spindrift
