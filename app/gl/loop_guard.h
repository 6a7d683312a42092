#pragma once

#include <QString>
#include <optional>

namespace spindrift {

// A driver need not stop a shader that never ends, so every loop of an edited one is given a budget, which
// they share: this many turns for a pixel.
inline constexpr int mostLoopTurns = 8192;
// While this uniform is set, a pixel that spends its budget is left undrawn.
inline constexpr const char* strictLoops = "spindrift_strict";

// The source of a fragment shader, without its #version, with the same lines. Null if it hides a loop from
// this, in a macro or across a spliced line.
std::optional<QString> withBoundedLoops(const QString& source);

}  // namespace spindrift
