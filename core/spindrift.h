#pragma once

// All that a program needs of the library. docs/library.md says which
// names are promised to last.

#include "core/mechanics/fluid.h"
#include "core/mechanics/metal.h"
#include "core/mechanics/particles.h"
#include "core/mechanics/pool.h"
#include "core/mechanics/springs.h"
