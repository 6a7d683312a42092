#include "core/fluid/walls.h"

namespace spindrift {

//> walls
// Each wall cell copies the cell beside it, times a sign.
static void mirror(Grid& g, float sides, float floorAndRoof) {
  const int w = g.columns();
  const int h = g.rows();
  for (int j = 1; j <= h; ++j) {
    g(0, j) = sides * g(1, j);
    g(w + 1, j) = sides * g(w, j);
  }
  for (int i = 1; i <= w; ++i) {
    g(i, 0) = floorAndRoof * g(i, 1);
    g(i, h + 1) = floorAndRoof * g(i, h);
  }
  g(0, 0) = (g(1, 0) + g(0, 1)) / 2;
  g(w + 1, 0) = (g(w, 0) + g(w + 1, 1)) / 2;
  g(0, h + 1) = (g(1, h + 1) + g(0, h)) / 2;
  g(w + 1, h + 1) = (g(w, h + 1) + g(w + 1, h)) / 2;
}

// Copy the component along a wall, negate the one into it.
void applyWalls(Velocity& velocity, Walls walls) {
  const float on = walls == Walls::On ? 1 : 0;
  mirror(velocity.x, -on, on);
  mirror(velocity.y, on, -on);
}
//<

void applyWalls(Grid& scalar, Walls walls) {
  const float on = walls == Walls::On ? 1 : 0;
  mirror(scalar, on, on);
}

}  // namespace spindrift
