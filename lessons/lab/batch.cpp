#include "lessons/lab/batch.h"

namespace spindrift {

Batch::Batch(int count, Job job, int threads) : count_(count), job_(std::move(job)) {
  if (threads > 0) pool_.setMaxThreadCount(std::min(threads, pool_.maxThreadCount()));
  // So that the window comes first.
  pool_.setThreadPriority(QThread::LowPriority);
  for (int i = 0; i < std::min(count, pool_.maxThreadCount()); ++i) pool_.start([this] { work(); });
}

Batch::~Batch() {
  cancelled_ = true;
  pool_.waitForDone();
}

void Batch::work() {
  for (int index = next_++; index < count_ && !cancelled_; index = next_++) {
    try {
      job_(index, [this] { return !cancelled_; });
    } catch (...) {
      std::call_once(failed_, [this] { failure_ = std::current_exception(); });
      cancelled_ = true;
    }
    ++finished_;
  }
}

bool Batch::waitFor(int milliseconds) {
  if (!pool_.waitForDone(milliseconds)) return false;
  if (failure_) std::rethrow_exception(failure_);
  return true;
}

}  // namespace spindrift
