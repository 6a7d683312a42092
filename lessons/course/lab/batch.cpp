#include "lessons/course/lab/batch.h"

#include <QDeadlineTimer>

namespace spindrift {

Batch::Batch(int count, Maker make, int threads)
    : count_(count), make_(std::move(make)), threadless_(qEnvironmentVariable("SPINDRIFT_THREADS") == "0") {
  if (threadless_) return;
  if (threads > 0) pool_.setMaxThreadCount(std::min(threads, pool_.maxThreadCount()));
  // So that the window comes first.
  pool_.setThreadPriority(QThread::LowPriority);
  for (int i = 0; i < std::min(count, pool_.maxThreadCount()); ++i)
    pool_.start([this] {
      std::optional<Job<>> job;
      work(job, [this] { return !cancelled_; });
    });
}

Batch::~Batch() {
  cancelled_ = true;
  pool_.waitForDone();
}

bool Batch::work(std::optional<Job<>>& job, const KeepGoing& keepGoing) {
  while (!cancelled_) {
    if (!job) {
      if (!keepGoing()) return false;
      const int index = next_++;
      if (index >= count_) break;
      job.emplace(make_(index));
    }
    try {
      if (!(*job)(keepGoing)) return false;
    } catch (...) {
      std::call_once(failed_, [this] { failure_ = std::current_exception(); });
      cancelled_ = true;
    }
    job.reset();
    ++finished_;
  }
  return true;
}

bool Batch::waitFor(int milliseconds) {
  // Even a mere look gets some work done, or polling would never see the end.
  constexpr int leastSliceMs = 12;
  const QDeadlineTimer deadline(milliseconds < 0 ? -1 : std::max(milliseconds, leastSliceMs),
                                Qt::PreciseTimer);
  if (threadless_ ? !work(inHand_, [&] { return !deadline.hasExpired(); }) : !pool_.waitForDone(milliseconds))
    return false;
  if (failure_) std::rethrow_exception(failure_);
  return true;
}

}  // namespace spindrift
