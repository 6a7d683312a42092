#pragma once

#include "core/fluid/drift.h"
#include "lessons/scene/canvas.h"

namespace spindrift::further {

// One dye fitted into `area`, with the taps and the picked cell. `relief` lights it as if thicker dye
// stood higher, from 0 for not at all.
Canvas drawDye(const Drift& model, const Dye& dye, Scene& scene, const Box& area, float relief);
// The model's dye alone on the stage, with the key to its colours.
Canvas drawTank(const Drift& model, Scene& scene);
// A speck every few cells of clear water, drawn out along the velocity; nearly in full at `fast`.
void drawClearWater(Canvas& canvas, const Drift& model, const Dye& dye, float fast);
void drawBrush(Canvas& canvas, const Drift& model);

// The flow, beside what its last projection was given and what it left.
void drawSolvers(const Drift& model, Scene& scene);
// The box, beside its two profiles.
void drawCavity(const Drift& model, Scene& scene);

inline bool isPublished(const Drift& model) {
  return model.cavity.reynolds == publishedReynolds;
}

// It shows on a pale picture as well as on a dark one.
inline void drawEdgedRing(Canvas& canvas, Vec2 at, float radius, Rgba colour) {
  canvas.ring(at, radius + 1.3F, rgba(0x090b10, 0.6F));
  canvas.ring(at, radius, colour);
}

}  // namespace spindrift::further
