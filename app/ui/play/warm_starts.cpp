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

std::shared_ptr<const WarmStart> WarmStarts::start(const Lesson& lesson, std::vector<double> values) {
  for (int i = 0; i < sizeOf(values); ++i)
    if (const Parameter& parameter = lesson.parameters[i];
        parameter.scope == Scope::View || parameter.scope == Scope::Probe)
      values[i] = parameter.initial;
  for (const auto& job : kept_)
    if (job->lesson == &lesson && job->values == values) return job;

  std::erase_if(kept_, [&](const auto& job) {
    job->abandoned = job->lesson == &lesson && job->values != lesson.defaults();
    return job->abandoned.load();
  });
  return kept_.emplace_back(launch(lesson, std::move(values), 0));
}

std::shared_ptr<const WarmStart> WarmStarts::opening(const Lesson& lesson) {
  if (lesson.warmUpFrames && lesson.openingFrame == 0) return start(lesson, lesson.defaults());
  return launch(lesson, lesson.defaults(), lesson.openingFrame);
}

std::shared_ptr<WarmStart> WarmStarts::launch(const Lesson& lesson, std::vector<double> values,
                                              Frame frames) {
  auto job = std::make_shared<WarmStart>();
  job->lesson = &lesson;
  job->values = std::move(values);
  pool_.start([job, frames] {
    job->state =
        startRun(*job->lesson, onCpu(*job->lesson, job->values), defaultSeed, nullptr, [&](double share) {
          job->progress = share;
          return !job->abandoned;
        });
    if (!job->state) return;
    for (Frame frame = 0; frame < frames; ++frame) stepFrame(*job->state);
    job->done = true;
  });
  return job;
}

}  // namespace spindrift
