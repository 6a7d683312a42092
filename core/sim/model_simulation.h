#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "core/sim/digest.h"
#include "core/sim/gpu_port.h"
#include "core/sim/simulation.h"

namespace spindrift {

// What a phase is told besides its model.
struct Turn {
  int round = 0;
  GpuPort* gpu = nullptr;
  // Null unless the round is being traced.
  Notes* notes = nullptr;
};

// One named function of a frame. The list of phases is the frame: there is no second step().
template <class Model>
struct Phase {
  std::function<void(Model&, Turn)> run;
  std::function<int(const Model&)> rounds;
};

template <class Model>
struct FieldAccess {
  std::function<Table(const Model&)> read;
  std::function<void(Model&, const Table&)> write;
};

template <class Model>
struct Mechanics {
  std::vector<std::function<void(Model&, double)>> setters;
  std::vector<std::function<void(Model&, const Arguments&)>> actions;
  std::vector<Phase<Model>> phases;
  std::vector<std::function<double(const Model&)>> observables;
  std::vector<FieldAccess<Model>> fields;
};

// A plain struct, with a few free functions that do its housekeeping.
template <class Model>
concept SimulatedModel = std::copyable<Model> && requires(Model model, const Model still, Digest digest,
                                                          std::function<void()> event, std::uint64_t seed) {
  beginRun(model, seed);       // builds frame 0 from the parameters
  absorbEvent(model, event);   // applies the event, then resizes or books what it must
  finishFrame(model);          // counters, trails and ledgers; no physics
  digestState(still, digest);  // everything that later frames depend on
  { hasBlownUp(still) } -> std::same_as<bool>;
  { heapBytes(still) } -> std::same_as<std::size_t>;
};

template <SimulatedModel Model>
class ModelSimulation final : public Simulation {
 public:
  ModelSimulation(Model blank, std::shared_ptr<const Mechanics<Model>> mechanics, std::vector<double> values,
                  std::uint64_t seed, GpuPort* gpu)
      : mechanics_(std::move(mechanics)), values_(std::move(values)), gpu_(gpu), model_(std::move(blank)) {
    for (int i = 0; i < sizeOf(values_); ++i) mechanics_->setters[i](model_, values_[i]);
    beginRun(model_, seed);
  }

  static const Model& modelOf(const Simulation& simulation) {
    return dynamic_cast<const ModelSimulation&>(simulation).model_;
  }

  std::unique_ptr<Simulation> clone() const override { return std::make_unique<ModelSimulation>(*this); }
  void copyFrom(const Simulation& other) override { *this = dynamic_cast<const ModelSimulation&>(other); }

  void apply(const Event& event) override {
    absorbEvent(model_, [&] {
      if (const auto* act = std::get_if<Act>(&event))
        mechanics_->actions[act->action](model_, act->with);
      else
        adjust(std::get<Change>(event));
    });
  }
  void adjust(const Change& change) override {
    values_[change.parameter] = change.value;
    mechanics_->setters[change.parameter](model_, change.value);
  }
  int parameterCount() const override { return sizeOf(values_); }
  double parameter(int index) const override { return values_[index]; }

  int phaseCount() const override { return sizeOf(mechanics_->phases); }
  int rounds(int phase) const override { return mechanics_->phases[phase].rounds(model_); }
  void runPhase(int phase, int round) override { mechanics_->phases[phase].run(model_, {round, gpu_}); }
  void tracePhase(int phase, int round, Notes& notes) override {
    mechanics_->phases[phase].run(model_, {round, gpu_, &notes});
  }
  void closeFrame() override { finishFrame(model_); }

  int observableCount() const override { return sizeOf(mechanics_->observables); }
  double observe(int index) const override { return mechanics_->observables[index](model_); }
  Table field(int index) const override { return mechanics_->fields[index].read(model_); }
  void load(int index, const Table& table) override { mechanics_->fields[index].write(model_, table); }

  bool blownUp() const override { return hasBlownUp(model_); }
  std::uint64_t hash() const override {
    Digest digest;
    digestState(model_, digest);
    return digest.value();
  }
  std::size_t bytes() const override { return sizeof(*this) + heapBytes(model_); }

 private:
  std::shared_ptr<const Mechanics<Model>> mechanics_;
  std::vector<double> values_;
  GpuPort* gpu_;
  Model model_;
};

}  // namespace spindrift
