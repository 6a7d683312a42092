#pragma once

#include "core/particles/water.h"
#include "lessons/kit/canvas.h"

namespace spindrift::particles {

// The main picture, and the inspector beside it or, in a narrow view, below it.
struct Panels {
  Box main;
  Box lens;
  Vec2 captions{};
};

struct Caption {
  QString text;
  Ink ink = Ink::Text;
};

// How much of the harbour stands in the bowl. Each includes those before it.
enum class Cast { Water, Boat, Smoke, Harbour };

// Draws the bowl and what it holds, in the main picture and again in the inspector's lens.
class BowlView {
 public:
  BowlView(const Water& water, Scene& scene, Cast cast);

  Canvas& main() { return main_; }
  // An empty, framed lens in which `world` shows.
  Canvas emptyLens(const Box& world);
  Canvas lens(Vec2 centre, float radius);
  void captions(const std::vector<Caption>& lines);

 private:
  void drawContents(Canvas& canvas);

  const Water* water_;
  Scene* scene_;
  Cast cast_;
  Panels panels_;
  Canvas main_;
};

// All of `world` in `area`, in a canvas that takes the pointer and may draw anywhere in `clip`.
Canvas worldCanvas(const Water& water, Scene& scene, const Box& world, const Box& area, const Box& clip);
Canvas framedCanvas(Scene& scene, const Box& area, const Box& world);
void drawCircle(Canvas& canvas, Vec2 centre, float radius, Rgba colour);
void drawPoints(Canvas& canvas, const Water& water);
void drawPointerRange(Canvas& canvas, const Water& water);
// Outlined, to show on water. Nothing, if it would be too short to have a head.
void drawVector(Canvas& canvas, Vec2 from, Vec2 vector, Ink ink, float width = 2.2F);

// For a clip that leaves everything.
inline constexpr float unclipped = 1000;

// A quad over `world`, in which the fragment shader paints no farther from the centre than `clip`.
ShaderLayer quadOver(const Canvas& canvas, const Scene& scene, const Box& world, const std::string& shader,
                     float clip);
// Adds up the field over `world`, at a share of the picture's resolution, for later layers to read.
void sumField(Canvas& canvas, const Scene& scene, const Water& water, const Box& world, float resolution);
// Fine enough to show a lone particle, and no finer.
float thriftyResolution(const Water& water);
// Lets a layer read the field that was summed in `source`.
void readField(ShaderLayer& layer, const Canvas& source, const Scene& scene, Edge edge, float edgeWidth);
// Water against a plain sky, for the lessons that have no bowl.
void drawOpenWater(Canvas& canvas, const Scene& scene, const Water& water, float resolution);
// Falling drops, beside a panel for each force that acts on them.
void drawShower(const Water& water, Scene& scene);
void drawBoat(Canvas& canvas, const Scene& scene, const Boat& boat, float clip);

void drawShaded(const Water& m, Scene& scene);
void drawBounces(const Water& m, Scene& scene);
void drawCrowding(const Water& m, Scene& scene);
void drawBisection(const Water& m, Scene& scene);
void drawAfloat(const Water& m, Scene& scene);
void drawSmoking(const Water& m, Scene& scene);
void drawHarbour(const Water& m, Scene& scene);

// The peaks are cut off, or the threshold of 1 would be lost at their feet.
std::vector<Vec2> fieldAlongRow(const Water& m);
std::vector<Vec2> waterlineAcross(const Water& m);

}  // namespace spindrift::particles
