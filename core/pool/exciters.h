#pragma once

#include "core/math/trace.h"
#include "core/pool/sheet.h"

namespace spindrift::pool {

enum class Waveform { Sine, Triangle, Square, Sawtooth };

inline constexpr int mostExciters = 24;

// What all exciters have in common.
struct Drive {
  double amplitude = 0.15;
  double frequency = 0.2;  // radians a frame
  Waveform waveform = Waveform::Sine;
  int ramp = 40;
  int release = 0;  // 0: never
  // These two apply to every other exciter, from the first.
  double lag = 0;  // in cycles
  double detune = 0;
};

// The exciters that stand in a line before any is placed by hand.
struct Lineup {
  int count = 0;
  float place = 0.35F;  // 0…1 along the columns
  float span = 0.4F;    // the share of the rows that they cover
  bool operator==(const Lineup&) const = default;
};

struct Exciter {
  Point point{};
  bool alternate = false;
  // Its own amplitude and frequency, as multiples of the drive's.
  double gain = 1;
  double pitch = 1;
  // Summed, so that a change of frequency makes no jump.
  double phase = 0;
  int age = 0;

  bool released(const Drive& drive) const {
    return drive.release > 0 && age > drive.release;
  }
};

using Exciters = std::vector<Exciter>;

Exciters linedUp(const Lineup& lineup, const Sheet& sheet);
// Moves each one's clock on by a frame.
void advance(Exciters& exciters, const Drive& drive);
// Sets the acceleration of each forced point. Returns the work done.
double excite(Sheet& sheet, const Rule& rule, const Exciters& exciters,
              const Drive& drive, auto trace);

}  // namespace spindrift::pool
