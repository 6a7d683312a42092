#pragma once

#include "lessons/course/pages/page.h"

namespace spindrift {

struct PageReport {
  std::vector<Fault> faults;
  // What each exercise and quote came to, for the author to read.
  std::vector<Fault> findings;
  int links = 0;
};

// The faults that show without running anything, or decoding a picture.
std::vector<Fault> staticFaults(const Page& page);

// Given a picture's file, throws an InputError if it cannot be shown.
using PictureTrial = std::function<void(const QString&)>;

// Runs every link, solution and quote, and opens every file that is named. Told the share that is done.
std::vector<PageReport> checkPages(std::span<const std::shared_ptr<const Page>> pages,
                                   const PictureTrial& tryPicture, int threads = 0,
                                   const std::function<void(double)>& progress = {});

// Empty if `measured` rounds to the first number in `words`. Otherwise, why not.
QString disagreement(const QString& words, double measured);

}  // namespace spindrift
