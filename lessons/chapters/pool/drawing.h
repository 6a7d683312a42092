#pragma once

#include <array>

#include "lessons/chapters/pool/perspective.h"

namespace spindrift::pool {

// The normal that the picture uses, mistakes included.
Vec3 shownNormal(const Pool& model, Point point);
Vec3 placeOf(const Pool& model, const Perspective& view, Point point);
// Of the ring just outside the points, anticlockwise and back to the first.
std::array<Point, 5> rimCorners(const Sheet& sheet);
Vec3 toSun(const Look& look);

// A layer with the camera and the uniforms that all of the pool's shaders share, and no mesh yet.
MeshLayer emptyLayer(const Pool& model, const Perspective& view);
// The points, and the ring just outside them, at every `stride`th column and row.
Mesh surfaceMesh(const Pool& model, const Perspective& view, int stride);
// As wire or solid, whichever the look asks for.
Mesh plainSurface(const Pool& model, const Perspective& view);
// Adds the layer, and lets the pointer reach the pool.
void show(MeshLayer layer, const Perspective& view, Scene& scene);

void drawRim(Sketch& sketch, const Pool& model);
void drawExciters(Sketch& sketch, const Pool& model);
void drawPicked(Sketch& sketch, const Pool& model);
void drawHairs(Sketch& sketch, const Pool& model);
// The picked point's normal, its arrow to the sun, and the brightness that they make.
void drawLambert(Sketch& sketch, const Pool& model, Scene& scene);
// The picked point's four neighbours, in place and magnified in a corner.
void drawStencil(Sketch& sketch, const Pool& model, Scene& scene);

// The pool on its own, as in the first five lessons.
void drawBare(const Pool& model, Scene& scene);
void drawWater(const Pool& model, Scene& scene);

}  // namespace spindrift::pool
