#pragma once

#include "core/fluid/tracers.h"
#include "core/fluid/vector_field.h"

namespace spindrift {

enum class Angles { Noise, Random, Components, Uniform };

// Lines that are pointed afresh in every frame, and remember nothing.
struct AimedLines : VectorField {
  AimedLines();

  Angles angles = Angles::Noise;
  float degrees = 0;   // of uniform lines
  bool still = false;  // the noise has no time in it
  Tracers tracers;

  // Within this of the pointer, lines swing round to face it.
  float turnRadius() const { return float(columns) / 6; }
};

// Points every line as `angles` says.
void aimLines(AimedLines& lines, auto trace);

void beginRun(AimedLines& lines, std::uint64_t seed);
void absorbEvent(AimedLines& lines, const std::function<void()>& event);
void finishFrame(AimedLines& lines);
void digestState(const AimedLines& lines, Digest& digest);
std::size_t heapBytes(const AimedLines& lines);

}  // namespace spindrift
