#pragma once

namespace spindrift {

enum class Device { Gpu, Cpu };
// The twin starts each frame from the GPU's state, or runs on from its own, or is not there.
enum class Twin { Follows, Free, Off };

// A state that either device can step, and a twin of it that the CPU steps beside the GPU for comparison.
template <class State>
struct Twinned {
  Device device = Device::Gpu;
  Twin mode = Twin::Follows;
  State shown;
  // Of size 0 while there is none.
  State twin;

  bool onGpu() const { return device == Device::Gpu; }
  bool wantsTwin() const { return onGpu() && mode != Twin::Off; }
  bool usesCpu() const { return !onGpu() || wantsTwin(); }
  bool hasTwin() const { return twin.size() > 0; }

  State& forCpu() { return onGpu() ? twin : shown; }
  // Comes first in a frame, since it lines the twin up.
  State& forGpu(int round) {
    if (round == 0 && wantsTwin() && (mode == Twin::Follows || !hasTwin())) twin = shown;
    return shown;
  }
  void dropTwin() { twin = {}; }
  void dropStaleTwin() {
    if (!wantsTwin() || twin.size() != shown.size()) dropTwin();
  }
};

}  // namespace spindrift
