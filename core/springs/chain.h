#pragma once

#include <vector>

#include "core/math/vec.h"

namespace spindrift {

enum class Ends { Free, Fixed, Ring };

struct Rule {
  double elasticity = 0;
  double coupling = 0;
  double friction = 0;
  int reach = 1;
  Ends ends = Ends::Free;
};

// v += speed·a, then h += height·v. The plain rule has both at 1.
struct Gains {
  double speed = 1;
  double height = 1;
};

struct Chain {
  std::vector<double> height;
  std::vector<double> speed;
  std::vector<double> acceleration;

  Chain() = default;
  explicit Chain(int count)
      : height(count), speed(count), acceleration(count) {}
  int size() const { return sizeOf(height); }
};

double heightBeyond(const Chain& chain, int i, Ends ends);

// The height of point i, which may lie beyond either end.
inline double heightAt(const Chain& chain, int i, Ends ends) {
  const bool inside = i >= 0 && i < chain.size();
  return inside ? chain.height[i] : heightBeyond(chain, i, ends);
}

// A Gaussian bump: `size` at `point`, fading over `spread` points.
struct Bump {
  int point = 0;
  double size = 0;
  double spread = 0;
};

void addBump(std::vector<double>& values, const Bump& bump, Ends ends);

// The same shape on another number of points.
Chain resampled(const Chain& chain, int count);

}  // namespace spindrift
