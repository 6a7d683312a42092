#pragma once

#include <QThreadPool>
#include <atomic>
#include <exception>
#include <functional>
#include <mutex>

namespace spindrift {

// Numbered jobs that are independent of each other, shared out among threads as soon as it is made.
// Destroying it cancels them, and waits for those under way to notice.
class Batch {
 public:
  // A long job asks its second argument now and then whether to carry on.
  using Job = std::function<void(int, const std::function<bool()>&)>;

  // 0 threads: one for each core.
  Batch(int count, Job job, int threads = 0);
  ~Batch();

  // True once every job has ended. Throws what the first job to fail threw.
  bool waitFor(int milliseconds);
  int finished() const { return finished_; }
  int count() const { return count_; }

 private:
  void work();

  int count_;
  Job job_;
  std::atomic<int> next_ = 0;
  std::atomic<int> finished_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::once_flag failed_;
  std::exception_ptr failure_;
  QThreadPool pool_;
};

}  // namespace spindrift
