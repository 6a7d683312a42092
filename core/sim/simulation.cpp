#include "core/sim/simulation.h"

namespace spindrift {

Simulation::Simulation(std::shared_ptr<const Mechanics> mechanics, std::vector<double> values,
                       std::uint64_t seed, GpuPort* gpu)
    : mechanics_(std::move(mechanics)), values_(std::move(values)), seed_(seed), gpu_(gpu) {}

void Simulation::apply(const Event& event) {
  absorb([&] {
    if (const auto* act = std::get_if<Act>(&event))
      mechanics_->actions[act->action]->apply(edited(), act->with);
    else
      adjust(std::get<Change>(event));
  });
}

void Simulation::adjust(const Change& change) {
  values_[change.parameter] = change.value;
  if (change.parameter < sizeOf(mechanics_->setters))
    mechanics_->setters[change.parameter](edited(), change.value);
}

void Simulation::run(int phase, int round, Notes* notes) {
  if (fault_) return;
  if (standIn_ && standIn_->replaces(*this, phase)) {
    fault_ = standIn_->run(*this, phase, round, notes);
  } else if (notes == nullptr) {
    mechanics_->phases[phase]->run(edited(), {round, gpu_});
  } else {
    const Traced trace(notes, watched());
    mechanics_->phases[phase]->run(edited(), {round, gpu_, &trace});
  }
}

void Simulation::closeFrame() {
  ++framesRun_;
  finish();
}

Table Simulation::field(int index) const {
  const AnyField& field = *mechanics_->fields[index];
  // A view can write as well, but this one is only read.
  if (field.view != nullptr) return tableOf(field.view(const_cast<AnyModel&>(model())));
  Grid grid = field.workOut(model());
  return tableOf(numbersIn(grid));
}

void Simulation::load(int index, const Table& table) {
  const AnyField& field = *mechanics_->fields[index];
  if (field.loaded == nullptr) return;
  spindrift::load(field.view(edited()), table);
  field.loaded(edited());
}

}  // namespace spindrift
