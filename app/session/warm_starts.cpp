#include "app/session/warm_starts.h"

namespace spindrift {

WarmStart::WarmStart(const Lesson& of, Origin from, Frame frames) : lesson(&of), origin(std::move(from)) {
  work_.emplace(1, [this, frames](int) -> Job<> {
    auto warming = warmedUp(*lesson, onCpu(*lesson, origin.values), origin.seed, nullptr,
                            [this](double share) { progress_ = share; });
    state_ = co_await std::move(warming);
    applyLoads(*state_, origin.loads);
    for (Frame frame = 0; frame < frames; ++frame) co_await nextFrame(*state_);
    co_return true;
  });
}

std::shared_ptr<WarmStart> WarmStarts::start(const Lesson& lesson, Origin origin) {
  for (int i = 0; i < sizeOf(origin.values); ++i)
    if (lesson.parameters[i].onlyShows()) origin.values[i] = lesson.parameters[i].initial;
  for (const auto& job : kept_)
    if (job->lesson == &lesson && job->origin == origin) return job;
  std::erase_if(kept_, [&](const auto& job) {
    return job->lesson == &lesson && job->origin != Origin{lesson.defaults()};
  });
  return kept_.emplace_back(std::make_shared<WarmStart>(lesson, std::move(origin), 0));
}

std::shared_ptr<WarmStart> WarmStarts::startOnce(const Lesson& lesson, Origin origin, GpuPort* gpu) {
  auto cold = lesson.create(origin.values, origin.seed, gpu);
  if (lesson.warmUpFrames && lesson.warmUpFrames(*cold) > 0)
    return std::make_shared<WarmStart>(lesson, std::move(origin), 0);
  applyLoads(*cold, origin.loads);
  return std::make_shared<WarmStart>(std::move(cold));
}

std::shared_ptr<WarmStart> WarmStarts::opening(const Lesson& lesson) {
  if (lesson.warmUpFrames && lesson.openingFrame == 0) return start(lesson, {lesson.defaults()});
  return std::make_shared<WarmStart>(lesson, Origin{lesson.defaults()}, lesson.openingFrame);
}

void WarmStarts::wait() {
  for (const auto& job : kept_) job->isReady(-1);
}

}  // namespace spindrift
