#include "core/particles/water.h"

#include <algorithm>

#include "core/particles/crowd.h"
#include "core/sim/limit.h"

namespace spindrift::particles {
namespace {

// Frames for one rock to and fro: a little slower than the slosh.
constexpr int swellPeriod = 170;

//> fit
// Four times as many particles, each half as wide, fill the same bowl.
float scaleOf(const Water& water) {
  const auto count = float(water.particles.size());
  return water.fitted && count > 100 ? std::sqrt(100 / count) : 1;
}

// Smaller particles need shorter steps too, or the deep ones would be
// crushed. So speeds shrink by s, and accelerations by s twice.
Rule scaled(Rule rule, float s) {
  rule.reach *= s;
  rule.stiffness *= s;
  rule.nearStiffness *= s;
  rule.nudge *= s;
  rule.gravity *= s * s;
  rule.push *= s * s;
  return rule;
}
//<

void survey(Water& water) {
  // Thousands on one spot have millions of pairs, and a list that
  // doubled its way there would keep a click waiting.
  const auto& position = water.particles.position;
  const auto sample =
      neighboursOf(position, water.fittedRule().reach, 0);
  water.neighbours.found.reserve(position.size() * sample.size());
  findNeighbours(water, untraced);
  if (!water.hasWaterline) return;
  const float span = water.mooring.span;
  water.soundings = {water.lastBracket(0), water.lastBracket(-span),
                     water.lastBracket(span)};
}

// Newcomers appear beside the others, so the water keeps its shape.
void resize(Water& water) {
  auto& [position, velocity, previous] = water.particles;
  const int before = sizeOf(position);
  const float scaleBefore = scaleOf(water);
  position.resize(water.count);
  velocity.resize(water.count);
  const float room = 0.4F * water.rule.reach * scaleBefore;
  for (int i = before; i < water.count; ++i) {
    const Vec2 parent = position[i % before];
    const Vec2 place = parent + room * water.dice.inDisc(i);
    const float farthest = std::max(glm::length(parent), bowlRadius);
    position[i] = std::min(glm::length(place), farthest) * unit(place);
    velocity[i] = velocity[i % before];
  }
  const float slowing = scaleOf(water) / scaleBefore;
  for (Vec2& v : velocity) v *= slowing;
  previous = position;
  water.held = -1;
  survey(water);
}

}  // namespace

int Water::picked() const {
  return std::min(look.pick, particles.size() - 1);
}

Rule Water::fittedRule() const {
  const float s = scaleOf(*this);
  Rule fit = scaled(rule, s);
  if (swell > 0)
    fit.lean =
        swell * math::sin(2 * pi * s * float(dice.frame) / swellPeriod);
  return fit;
}

Metaballs Water::field() const {
  const float s = scaleOf(*this);
  return {particles.position,
          {s * ball.radius, s * s * ball.softening, ball.falloff}};
}

Bracket Water::firstBracket(float x) const {
  return scans ? scan(field(), x, untraced) : wholeColumn(x);
}

Bracket Water::lastBracket(float x) const {
  Bracket bracket = firstBracket(x);
  for (int round = 0; round < rounds; ++round) bisect(bracket, field());
  return bracket;
}

void drag(Water& water, const Pointer& pointer) {
  if (!pointer.down)
    water.held = -1;
  else if (water.held < 0)
    water.held = nearestTo(pointer.position, water.particles);
  water.pointer = pointer;
  carryHeld(water);
}

void carryHeld(Water& water) {
  if (water.held >= 0)
    water.particles.position[water.held] = water.pointer.position;
}

void findNeighbours(Water& water, auto trace) {
  const auto search = water.search == Search::Grid
                          ? searchGrid<decltype(trace)>
                          : searchAllPairs<decltype(trace)>;
  search(water.particles.position, water.fittedRule().reach,
         water.neighbours, trace);
}
TRACEABLE(void, findNeighbours, Water&);

void launch(Water& water) {
  water.particles.previous = water.particles.position;
  survey(water);
  water.boat = restingOn(water.soundings);
}

void beginRun(Water& water, std::uint64_t seed) {
  const Start& start = water.first;
  const Dice dice = water.dice = {seed, 0};
  auto& [position, velocity, previous] = water.particles;
  for (int i = 0; i < water.count; ++i)
    position.push_back(start.radius * dice.inDisc(i));
  for (int i = 0; i < water.count; ++i) {
    const Vec2 own = start.scatter * dice.heading(Roll::Heading, i);
    velocity.push_back(scaleOf(water) * (own + Vec2(start.speed, 0)));
  }
  launch(water);
}

void absorbEvent(Water& water, const std::function<void()>& event) {
  event();
  if (water.count != water.particles.size()) resize(water);
}

void finishFrame(Water& water) {
  ++water.dice.frame;
  water.roundsDone.reset();
}

void digestState(const Water& water, Digest& digest) {
  digest.add(water.particles.position, water.particles.velocity,
             water.soundings.centre.middle(), water.boat.height,
             water.boat.tilt, water.pointer, water.held,
             water.dice.frame);
  for (const Puff& puff : water.puffs)
    digest.add(puff.position, puff.velocity, puff.alpha, puff.size);
}

bool hasBlownUp(const Water& water) {
  return !isTame(water.particles);
}

std::size_t heapBytes(const Water& water) {
  return bytesOf(water.particles, water.neighbours) +
         sizeof(Puff) * water.puffs.size();
}

}  // namespace spindrift::particles
