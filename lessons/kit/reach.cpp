#include "lessons/kit/reach.h"

#include "lessons/kit/input_error.h"

namespace spindrift {

namespace {

template <class Wanted>
const Wanted* argument(const Call& call, int place) {
  return place < sizeOf(call.arguments) ? std::get_if<Wanted>(&call.arguments[place]) : nullptr;
}

}  // namespace

double Call::number(int place) const {
  const auto* given = argument<double>(*this, place);
  if (given == nullptr || !(std::abs(*given) <= 1e30))
    throw InputError(say("argument %1 must be a finite number").arg(place + 1));
  return *given;
}

int Call::whole(int place, int lowest, int highest) const {
  const double given = number(place);
  if (given != std::floor(given) || given < lowest || given > highest)
    throw InputError(say("argument %1 must be a whole number from %2 to %3, not %4")
                         .arg(place + 1)
                         .arg(lowest)
                         .arg(highest)
                         .arg(given));
  return int(given);
}

glm::dvec2 Call::vector(int place) const {
  const auto* given = argument<glm::dvec2>(*this, place);
  if (given == nullptr || !(glm::length(*given) <= 1e30))
    throw InputError(say("argument %1 must be a finite vector, as vec(x, y) makes").arg(place + 1));
  return *given;
}

const Grid& Call::grid(int place) const {
  const auto* given = argument<Numbers>(*this, place);
  if (given == nullptr || given->grid == nullptr)
    throw InputError(say("argument %1 must be a grid").arg(place + 1));
  return *given->grid;
}

Passed Name::get(AnyModel& model, const Call& call) const {
  if (const auto* field = std::get_if<const AnyField*>(&source)) return (*field)->view(model);
  return std::get<0>(source)(model, call);
}

Reach Reach::with(const Reach& more) const {
  Reach both = more;
  std::ranges::copy(names, std::back_inserter(both.names));
  std::ranges::copy(scripts, std::back_inserter(both.scripts));
  return both;
}

}  // namespace spindrift
