#pragma once

namespace spindrift {

// What every model derives from, so that code which runs any of them can hold one.
struct AnyModel {};

}  // namespace spindrift
