#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "core/sim/event.h"
#include "core/sim/table.h"
#include "core/sim/trace.h"

namespace spindrift {

// The one type-erased boundary around a model. Parameters, phases, observables and fields are
// numbered in the order in which their lesson lists them.
class Simulation {
 public:
  virtual ~Simulation() = default;

  virtual std::unique_ptr<Simulation> clone() const = 0;
  // Takes the state of a simulation of the same lesson, reusing this one's storage.
  virtual void copyFrom(const Simulation& other) = 0;

  virtual void apply(const Event& event) = 0;
  // For settings that only change what is drawn or measured: the state stays as it is.
  virtual void adjust(const Change& change) = 0;
  virtual int parameterCount() const = 0;
  virtual double parameter(int index) const = 0;

  virtual int phaseCount() const = 0;
  // How often the phase runs in the coming frame; 0 when it is switched off. No phase changes this.
  virtual int rounds(int phase) const = 0;
  virtual void runPhase(int phase, int round) = 0;
  // The same, adding what its probes see of the picked element.
  virtual void tracePhase(int phase, int round, Notes& notes) = 0;
  virtual void closeFrame() = 0;

  virtual int observableCount() const = 0;
  virtual double observe(int index) const = 0;
  virtual Table field(int index) const = 0;
  // The table must have the shape that field() gives.
  virtual void load(int index, const Table& table) = 0;

  virtual bool blownUp() const = 0;
  virtual std::uint64_t hash() const = 0;
  virtual std::size_t bytes() const = 0;
};

// Far beyond any view, and far short of where a float overflows.
inline constexpr double blowUpLimit = 1e6;

// False for NaN too.
bool withinLimit(std::span<const float> values);
template <class Values>
bool withinLimit(const Values& values) {
  int beyond = 0;
  for (const auto value : values) beyond += value >= -blowUpLimit && value <= blowUpLimit ? 0 : 1;
  return beyond == 0;
}

// `carryOn` is asked before each round. False if it gave the frame up, part-way through.
bool stepFrame(Simulation& simulation, const auto& carryOn) {
  for (int phase = 0; phase < simulation.phaseCount(); ++phase)
    for (int round = 0; round < simulation.rounds(phase); ++round) {
      if (!carryOn()) return false;
      simulation.runPhase(phase, round);
    }
  simulation.closeFrame();
  return true;
}

inline void stepFrame(Simulation& simulation) {
  stepFrame(simulation, [] { return true; });
}

}  // namespace spindrift
