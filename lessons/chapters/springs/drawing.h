#pragma once

#include "core/springs/channel.h"
#include "core/springs/springs.h"
#include "core/springs/stepping.h"
#include "lessons/kit/canvas.h"

namespace spindrift::springs {

// The chain's world stretched over `area`, showing heights to ±`range`, or more if it must.
// It takes the pointer, and clips to the whole scene.
Canvas chainCanvas(const Springs& model, Scene& scene, const Box& area, float range);

// The dashed line, and faint ones at round heights in `area`, which show when the view changes its scale.
void drawHeights(Canvas& canvas, const Box& area);
// A mass on a coil that stands on the floor of the view.
void drawSprungMass(Canvas& canvas, Vec2 mass, Ink ink);
// Where a mass has been: `which` is 0 for the first point and 1 for the last.
void drawTrail(Canvas& canvas, const Springs& model, int which, float fromX, float toX, Ink ink);
Vec2 trailPlace(const Springs& model, int which, int age, float fromX, float toX);

struct Force {
  double value = 0;
  Ink ink = Ink::Text;
  QString name;
};

// The terms of point i's acceleration that are switched on.
std::vector<Force> forcesOn(const Springs& model, int i);
// The same, as labelled arrows beside `at`.
void drawTerms(Canvas& canvas, const Springs& model, int i, Vec2 at);
// Another run's masses, at these places, and the trail of each.
void drawGhostMass(const Springs& ghost, Scene& scene, int which, float x, float trailTo);
void drawGhostChain(const Springs& ghost, Scene& scene);
// How far a lone point will swing, so that the view can hold still.
float swingRange(const Springs& model, float atLeast);
// How far the first point's trail reaches. Its oldest part counts for less, so that the view eases back.
float trailRange(const Springs& model);

// How a picture names the picked point's neighbours: as l and r, or by the strength of their pull.
enum class Naming { Sides, Strengths };

void drawBeadChain(const Springs& model, Scene& scene, Naming naming);
// The picked point among those that it feels, and the forces on it. The chain itself is shown to ±`range`.
void drawCloseUp(const Springs& model, Scene& scene, const Box& area, float range, Naming naming);
void drawPoints(Canvas& canvas, const Springs& model, std::span<const Vec2> points);

struct LiquidColours {
  Rgba rim;
  Rgba shallow;
  Rgba deep;
};

LiquidColours coloursOf(Liquid liquid);
void drawSky(Scene& scene);
// A canvas over the whole scene, with the sky already drawn.
Canvas seaCanvas(const Springs& model, Scene& scene);
void drawLiquid(Canvas& canvas, std::span<const Vec2> outline, Liquid liquid);
Path outlineOf(const Springs& model, std::span<const Vec2> points);

// The uniforms and data that resources/shaders/curve.glsl reads.
ShaderLayer liquidShader(const Springs& model, const char* name);

// Where the first four lessons stand their masses.
inline constexpr float oscillatorX = 660;
inline constexpr float stepsX = 710;
inline constexpr float frictionX = 640;
inline constexpr std::array<float, 2> pairX{320, 480};

void drawOscillator(const Springs& m, Scene& scene);
// The stepped and the exact motion: in time, and on a dial of speed against height.
void drawSteps(const Stepping& m, Scene& scene);
void drawGhostSteps(const Stepping& ghost, Scene& scene);
// How far from the middle of that dial either has lately been.
float stepsReach(const Stepping& m);
void drawFriction(const Springs& m, Scene& scene);
void drawPair(const Springs& m, Scene& scene);
void drawChannel(const Channel& m, Scene& scene);
void drawGhostChannel(const Channel& ghost, Scene& scene);
void drawSurface(const Springs& m, Scene& scene);
void drawCurves(const Springs& m, Scene& scene);
void drawCrossing(const Springs& m, Scene& scene);
// The chain, the work groups that step it, and the two buffers round the picked point.
void drawGpuDiagram(const Springs& model, Scene& scene);
void drawShading(const Springs& m, Scene& scene);
void drawBlob(const Springs& m, Scene& scene);

}  // namespace spindrift::springs
