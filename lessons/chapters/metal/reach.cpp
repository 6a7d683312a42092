#include "lessons/chapters/metal/reach.h"

#include "core/mechanics/metal.h"

namespace spindrift {

Reach reachOf(const metal::Metal& /*model*/) {
  using namespace metal;
  using N = NamesOf<Metal>;
  const auto inside = [](Metal& m) {
    m.blocks.inside.resize(std::size_t(m.blocks.columns()) * m.blocks.rows());
    Numbers flags = numbersIn(m.blocks.inside, m.blocks.columns());
    const Pixel block = glm::min(Pixel(m.probe()), Pixel(worldSize) - 1) / m.blocks.size;
    flags.watched = block.x + flags.columns * block.y;
    return flags;
  };
  return {
      {N::array("position[i]", "Where each point is: a vector. Points are numbered from 0.", field::position),
       N::array("velocity[i]", "How far each point moves in a frame: a vector.", field::velocity),
       N::given("count", "How many points there are.", [](Metal& m) { return m.balls.size(); }),
       N::given("pointer", "Where the pointer is, or nil.",
                [](Metal& m) { return m.held ? Xy(m.pointer.position) : m.finger(); })},
      {{{&phase::bounce},
        "bounce",
        {N::given("world", "The width and height of the world: a vector.",
                  [](Metal&) { return worldSize; })}},
       {{&phase::spring},
        "pull-home",
        {N::given("rest[i]", "Each point's rest place: a vector.",
                  [](Metal& m) { return numbersIn(m.balls.rest); })}},
       {{&phase::push}, "push-away"},
       {{&phase::hold},
        "hold",
        {N::given("held", "The number of the point that the pointer holds.",
                  [](Metal& m) { return m.held; })}},
       {{&phase::move}, "move-points"},
       {.phases = {&phase::sample},
        .file = "sample-blocks",
        .names =
            {N::array(
                 "inside[p]",
                 "Whether each block is metal: true or false. Column i and row j are p = i + columns * j.",
                 inside),
             N::given("columns", "How many blocks there are in a row.",
                      [](Metal& m) { return m.blocks.columns(); }),
             N::given("rows", "How many rows of blocks there are.", [](Metal& m) { return m.blocks.rows(); }),
             N::given("offset", "From a block's lower left corner to the place that decides it: a vector.",
                      [](Metal& m) { return m.blocks.sampleOffset(); })},
        .visits = [](const AnyModel& any) {
          const auto& m = static_cast<const Metal&>(any);
          return m.blocks.columns() * m.blocks.rows() * m.balls.size() / 4.0;
        }}}};
}

}  // namespace spindrift
