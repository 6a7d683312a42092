#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/sim/mechanics.h"

namespace spindrift {

// The parts of a model's mechanics that a run uses, and the settings that it can change.
struct Mechanics {
  std::vector<void (*)(AnyModel&, double)> setters;
  std::vector<const AnyAction*> actions;
  std::vector<const AnyPhase*> phases;
  std::vector<const AnyObservable*> observables;
  std::vector<const AnyField*> fields;
};

// A running model of any type. Parameters, phases, observables and fields are numbered as in its Mechanics.
class Simulation {
 public:
  virtual ~Simulation() = default;

  virtual std::unique_ptr<Simulation> clone() const = 0;
  // Takes the state of a simulation of the same lesson, reusing this one's storage.
  virtual void copyFrom(const Simulation& other) = 0;
  virtual const AnyModel& model() const = 0;

  void apply(const Event& event);
  // For settings that only change what is drawn or measured: the state stays as it is.
  void adjust(const Change& change);
  int parameterCount() const { return sizeOf(values_); }
  double parameter(int index) const { return values_[index]; }

  int phaseCount() const { return sizeOf(mechanics_->phases); }
  // How often the phase runs in the coming frame; 0 when it is switched off. No phase changes this.
  int rounds(int phase) const { return mechanics_->phases[phase]->rounds(model()); }
  void runPhase(int phase, int round) { mechanics_->phases[phase]->run(edited(), {round, gpu_}); }
  // The same, adding what its probes see of the picked element.
  void tracePhase(int phase, int round, Notes& notes);
  virtual Element watched() const = 0;
  virtual void closeFrame() = 0;

  int observableCount() const { return sizeOf(mechanics_->observables); }
  double observe(int index) const { return mechanics_->observables[index]->read(model()); }
  Table field(int index) const { return mechanics_->fields[index]->read(model()); }
  // The table must have the shape that field() gives.
  void load(int index, const Table& table);

  virtual bool blownUp() const = 0;
  virtual std::uint64_t hash() const = 0;
  virtual std::size_t bytes() const = 0;

 protected:
  Simulation(std::shared_ptr<const Mechanics> mechanics, std::vector<double> values, GpuPort* gpu);
  virtual AnyModel& edited() = 0;
  virtual void absorb(const std::function<void()>& event) = 0;

 private:
  std::shared_ptr<const Mechanics> mechanics_;
  std::vector<double> values_;
  GpuPort* gpu_;
};

// Asked between rounds; false puts the work down until it is taken up again. An empty one never does.
using KeepGoing = std::function<bool()>;

// The work of one frame, which can be put down. Calling it gives true once the frame is over.
inline auto nextFrame(Simulation& simulation) {
  return [&simulation, phase = 0, round = 0](const KeepGoing& keepGoing) mutable {
    for (; phase < simulation.phaseCount(); ++phase, round = 0)
      for (; round < simulation.rounds(phase); ++round) {
        if (keepGoing && !keepGoing()) return false;
        simulation.runPhase(phase, round);
      }
    simulation.closeFrame();
    return true;
  };
}

inline void stepFrame(Simulation& simulation) {
  nextFrame(simulation)({});
}

}  // namespace spindrift
