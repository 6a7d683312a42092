#include "app/ui/play/warm_starts.h"

#include "lessons/start.h"

namespace spindrift {

// More threads than a small machine has cores, so that what is needed now never queues behind what
// is only being prepared.
WarmStarts::WarmStarts() {
  pool_.setMaxThreadCount(4);
}

WarmStarts::~WarmStarts() {
  for (const auto& job : kept_) job->abandoned = true;
}

std::shared_ptr<const WarmStart> WarmStarts::start(const Lesson& lesson, Origin origin) {
  for (int i = 0; i < sizeOf(origin.values); ++i)
    if (lesson.parameters[i].onlyShows()) origin.values[i] = lesson.parameters[i].initial;
  for (const auto& job : kept_)
    if (job->lesson == &lesson && job->origin == origin) return job;

  std::erase_if(kept_, [&](const auto& job) {
    job->abandoned = job->lesson == &lesson && job->origin != Origin{lesson.defaults()};
    return job->abandoned.load();
  });
  return kept_.emplace_back(launch(lesson, std::move(origin), 0));
}

std::shared_ptr<const WarmStart> WarmStarts::startOnce(const Lesson& lesson, Origin origin, GpuPort* gpu) {
  auto cold = lesson.create(origin.values, origin.seed, gpu);
  if (lesson.warmUpFrames && lesson.warmUpFrames(*cold) > 0) return launch(lesson, std::move(origin), 0);
  applyLoads(*cold, origin.loads);
  auto job = std::make_shared<WarmStart>();
  job->state = std::move(cold);
  job->done = true;
  return job;
}

std::shared_ptr<const WarmStart> WarmStarts::opening(const Lesson& lesson) {
  if (lesson.warmUpFrames && lesson.openingFrame == 0) return start(lesson, {lesson.defaults()});
  return launch(lesson, {lesson.defaults()}, lesson.openingFrame);
}

std::shared_ptr<WarmStart> WarmStarts::launch(const Lesson& lesson, Origin origin, Frame frames) {
  auto job = std::make_shared<WarmStart>();
  job->lesson = &lesson;
  job->origin = std::move(origin);
  pool_.start([job, frames] {
    const auto& [values, seed, loads] = job->origin;
    job->state = startRun(*job->lesson, onCpu(*job->lesson, values), seed, nullptr, [&](double share) {
      job->progress = share;
      // Or nobody is waiting for it any more.
      return !job->abandoned && job.use_count() > 1;
    });
    if (!job->state) return;
    applyLoads(*job->state, loads);
    for (Frame frame = 0; frame < frames; ++frame) stepFrame(*job->state);
    job->done = true;
  });
  return job;
}

}  // namespace spindrift
