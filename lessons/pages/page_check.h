#pragma once

#include "lessons/pages/page.h"

namespace spindrift {

struct PageReport {
  std::vector<Fault> faults;
  // What each exercise and quote came to, for the author to read.
  std::vector<Fault> findings;
  int links = 0;
};

// The faults that show without running anything.
std::vector<Fault> staticFaults(const Page& page);

// Runs every link, solution and quote. Told the share that is done.
std::vector<PageReport> checkPages(std::span<const std::shared_ptr<const Page>> pages, int threads = 0,
                                   const std::function<void(double)>& progress = {});

// Empty if `measured` rounds to the first number in `words`. Otherwise, why not.
QString disagreement(const QString& words, double measured);

}  // namespace spindrift
