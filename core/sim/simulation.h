#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/sim/mechanics.h"
#include "core/sim/stand_in.h"

namespace spindrift {

// The parts of a model's mechanics that a run uses, and the settings that it can change.
struct Mechanics {
  // A parameter beyond these is no setting of the model.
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
  virtual AnyModel& edited() = 0;
  std::uint64_t seed() const { return seed_; }
  // Pre-warming included.
  Frame framesRun() const { return framesRun_; }

  void apply(const Event& event);
  // For settings that only change what is drawn or measured: the state stays as it is.
  void adjust(const Change& change);
  int parameterCount() const { return sizeOf(values_); }
  double parameter(int index) const { return values_[index]; }

  int phaseCount() const { return sizeOf(mechanics_->phases); }
  // How often the phase runs in the coming frame; 0 when it is switched off. No phase changes this.
  int rounds(int phase) const { return mechanics_->phases[phase]->rounds(model()); }
  void runPhase(int phase, int round) { run(phase, round, nullptr); }
  // The same, adding what its probes see of the picked element.
  void tracePhase(int phase, int round, Notes& notes) { run(phase, round, &notes); }
  virtual Element watched() const = 0;
  void closeFrame();

  void setStandIn(std::shared_ptr<const StandIn> standIn) { standIn_ = std::move(standIn); }
  // After one, no phase runs, and the state counts as blown up.
  const std::optional<CodeFault>& fault() const { return fault_; }

  int observableCount() const { return sizeOf(mechanics_->observables); }
  double observe(int index) const { return mechanics_->observables[index]->read(model()); }
  Table field(int index) const;
  // The table must have the shape that field() gives.
  void load(int index, const Table& table);

  bool blownUp() const { return fault_ || beyondLimit(); }
  virtual std::uint64_t hash() const = 0;
  virtual std::size_t bytes() const = 0;

 protected:
  Simulation(std::shared_ptr<const Mechanics> mechanics, std::vector<double> values, std::uint64_t seed,
             GpuPort* gpu);
  virtual void finish() = 0;
  virtual bool beyondLimit() const = 0;
  virtual void absorb(const std::function<void()>& event) = 0;

 private:
  void run(int phase, int round, Notes* notes);

  std::shared_ptr<const Mechanics> mechanics_;
  std::vector<double> values_;
  std::uint64_t seed_;
  GpuPort* gpu_;
  Frame framesRun_ = 0;
  std::shared_ptr<const StandIn> standIn_;
  std::optional<CodeFault> fault_;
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
