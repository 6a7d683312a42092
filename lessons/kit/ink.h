#pragma once

#include <QString>
#include <cstdint>
#include <optional>

#include "core/math/vec.h"

namespace spindrift {

// One colour per physical term: the same in sentences, equations, arrows and plots.
enum class Ink { Text, Muted, Faint, Height, Spring, Pull, Drag, Speed, Potential, Pressure, Divergence };

enum class Shade { Dark, Light };

// As 0xRRGGBB, for a background of that shade.
std::uint32_t inkCode(Ink ink, Shade shade);
// The names that pages and equations use.
std::optional<Ink> inkNamed(const QString& name);

Rgba rgba(std::uint32_t code, float alpha = 1);
// Scenes are dark in both themes.
inline Rgba rgba(Ink ink, float alpha = 1) {
  return rgba(inkCode(ink, Shade::Dark), alpha);
}
inline Rgba faded(Rgba colour, float alpha) {
  return {Rgb(colour), colour.a * alpha};
}

}  // namespace spindrift
