#pragma once

#include <stdexcept>

namespace spindrift {

// The graphics driver refused something that OpenGL 3.3 should allow. The rest of the page can go on.
class GraphicsError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace spindrift
