#pragma once

#include "core/chain/springs.h"
#include "lessons/scene/scene.h"

namespace spindrift::springs {

inline constexpr int groupSize = 64;
inline int groupsFor(int count) {
  return (count + groupSize - 1) / groupSize;
}

// The chain, the work groups that step it, and the two buffers round the picked point.
void drawGpuDiagram(const Springs& model, Scene& scene);

}  // namespace spindrift::springs
