#pragma once

#include "core/metal/metal.h"
#include "lessons/kit/canvas.h"

namespace spindrift::metal {

inline const Box world{Vec2(0), Vec2(worldWidth, worldHeight)};

// The heat map's colours, from no field at all to a ball's centre.
inline const Rgba cold = rgba(0x070912);
inline const Rgba cool = rgba(0x2f6fe0);
inline const Rgba warm = rgba(0xf08a2c);
inline const Rgba hot = rgba(0xfff3cf);

int probeNearest(Vec2 place);
void drawProbe(Canvas& canvas, const Metal& model);

// As much of the view as the metal and the glow around it reach. That ends where the field is `faintest`
// thresholds, by default as in metal_summed.glsl.
Box glowingRegion(const Balls& balls, const Box& visible, double faintest = 0.33);
// The two halves of paintField, for when another picture is to be made from the same sum.
void sumField(Canvas& canvas, const Metal& model, const Box& region);
void paintSummed(Canvas& canvas, const Metal& model, const Box& region, const char* shader,
                 std::vector<Uniform> uniforms);
// Sums the field over `region`, then paints that with a shader that includes metal_summed.glsl.
void paintField(Canvas& canvas, const Metal& model, const Box& region, const char* shader,
                std::vector<Uniform> uniforms = {});
// The same, over the glowing region.
void paintSheet(Canvas& canvas, const Metal& model, const char* shader, std::vector<Uniform> uniforms = {});
// What metal_grey.glsl reads.
std::vector<Uniform> greyUniforms(const Metal& model);
// The field at which the intensity reaches 1.
float whiteField(const Metal& model);
// The field as a landscape in `area`, from the part of `sheet` that was last `summed`.
void drawRelief(const Metal& model, Scene& scene, const Box& area, const Canvas& sheet, const Box& summed);

// The rest places, with room for a point to be pushed some way out from any of them.
Box sheetBounds(const Metal& model);
// Shows the sheet as large as `area` allows, and takes the pointer.
Canvas sheetCanvas(const Metal& model, Scene& scene, const Box& area);
Canvas sheetCanvas(const Metal& model, Scene& scene);
void drawSprings(Canvas& canvas, const Metal& model);
// Says so in a corner while autoplay is at work.
void drawAutoplay(Canvas& canvas, const Metal& model);
// That, and a mark where it is pushing. The real pointer needs none.
void drawStandIn(Canvas& canvas, const Metal& model);
// Names colours, upwards from the lower left corner.
void drawKey(Canvas& canvas, std::initializer_list<std::pair<QString, Ink>> entries);

// A picture of the world above a graph of the field along one level line of it.
struct SectionPanels {
  Box picture;
  Box graph;
};
SectionPanels sectionPanels(const Box& area);
// Draws the line at height `y` on `picture`, and the graph in `area`, in violet above any `ceiling`.
// Returns the graph's canvas.
Canvas drawSection(const Metal& model, Scene& scene, const Box& area, Canvas& picture, double y,
                   std::optional<float> ceiling = {});
// Points (x, field) along a level line.
std::vector<Vec2> fieldAlong(const Balls& balls, double y, float from, float to);

void drawField(const Metal& m, Scene& scene);
void drawBlocks(const Metal& m, Scene& scene);
void drawSprung(const Metal& m, Scene& scene);
void drawPushed(const Metal& m, Scene& scene);
void drawColour(const Metal& m, Scene& scene);
void drawHighlights(const Metal& m, Scene& scene);
// Along the dashed lines of drawField and drawColour.
std::vector<Vec2> crossSection(const Metal& m);
std::vector<Vec2> greyAlongSection(const Metal& m);

}  // namespace spindrift::metal
