#pragma once

#include <optional>

#include "core/fluid/brush.h"
#include "core/fluid/flow.h"

namespace spindrift {

enum class DyeLook { Heat, Ink };

struct DyeSettings {
  // A second dye is carried without correction, to compare with.
  bool twinned = false;
  DyePattern pattern = DyePattern::Stripes;
  float spin = 0;  // of the fluid in frame 0, in turns a second
  bool carry = true;
  bool clamp = true;
  bool renormalise = false;
  int taps = 7;
  float fade = 0.15F;
  DyeLook look = DyeLook::Heat;
  bool arrows = false;
};

struct Painter {
  float grip = 0.25F;
  float ink = 1;
  bool joined = true;
  bool demonstrates = false;
  // The pointer has been pressed, which ends the demonstration.
  bool touched = false;
  // The pointer's way since the last frame, if it was down.
  std::optional<Stroke> stroke;
};

// A flow that carries a dye, and a brush that pushes and paints.
struct DyedFlow : Flow {
  DyedFlow();

  DyeSettings dyeing;
  Painter painter;

  Dye dye;
  Dye twin;

  // What the coming frame paints: the pointer's way, or the hand's.
  std::optional<Stroke> stroke() const;
};

// Adds the pointer's movement to the stroke of the coming frame.
void moveBrush(DyedFlow& flow, const Pointer& pointer);

void beginRun(DyedFlow& flow, std::uint64_t seed);
void absorbEvent(DyedFlow& flow, const std::function<void()>& event);
void finishFrame(DyedFlow& flow);
void digestState(const DyedFlow& flow, Digest& digest);
bool hasBlownUp(const DyedFlow& flow);
std::size_t heapBytes(const DyedFlow& flow);

}  // namespace spindrift
