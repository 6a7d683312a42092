#include "core/fluid/aimed_lines.h"

#include "core/fluid/walls.h"

namespace spindrift {

AimedLines::AimedLines() {
  noise = {.scale = 0.1F, .speed = 0.4F};
  brush = 3;
  look = {.pick = 15 * 38 + 19, .length = 1.2F};
  fluid.walls = Walls::Off;
}

void aimLines(AimedLines& lines, auto trace) {
  Velocity& v = lines.fluid.velocity;
  switch (lines.angles) {
    case Angles::Uniform:
      aimAll(v, lines.degrees * pi / 180, trace);
      break;
    case Angles::Noise:
      if (lines.still)
        aimByStillNoise(v, lines.noise.scale, trace);
      else
        aimByNoise(v, lines.noiseFrame(), trace);
      break;
    case Angles::Random:
      aimAtRandom(v, lines.seed, trace);
      break;
    case Angles::Components:
      aimByComponents(v, lines.noiseFrame(), trace);
      break;
  }
}
TRACEABLE(void, aimLines, AimedLines&);

void beginRun(AimedLines& lines, std::uint64_t seed) {
  lines.seed = seed;
  absorbEvent(lines, [] {});
  renewTracers(lines.tracers, lines.inside(), seed, 0);
}

void absorbEvent(AimedLines& lines,
                 const std::function<void()>& event) {
  keepNoiseSteady(lines, event);
  if (!fitGrid(lines)) return;
  aimLines(lines, untraced);
  applyWalls(lines.fluid.velocity, lines.fluid.walls);
}

void finishFrame(AimedLines& lines) {
  renewTracers(lines.tracers, lines.inside(), lines.seed,
               ++lines.steps);
}

void digestState(const AimedLines& lines, Digest& digest) {
  digestState(static_cast<const VectorField&>(lines), digest);
  for (const Tracer& tracer : lines.tracers.all)
    digest.add(tracer.position, tracer.age);
}

std::size_t heapBytes(const AimedLines& lines) {
  return heapBytes(static_cast<const VectorField&>(lines)) +
         sizeof(Tracer) * lines.tracers.all.size();
}

}  // namespace spindrift
