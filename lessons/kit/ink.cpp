#include "lessons/kit/ink.h"

#include <QHash>
#include <array>

namespace spindrift {

std::uint32_t inkCode(Ink ink, Shade shade) {
  static constexpr std::array<std::array<std::uint32_t, 2>, 11> codes{{
      {0xe6e8ee, 0x1b1f2a},  // Text
      {0x9aa1b2, 0x596174},  // Muted
      {0x3a4256, 0xc3c9d6},  // Faint
      {0x62a8ff, 0x1463d6},  // Height
      {0xffb454, 0x9a5400},  // Spring
      {0x4fd6b0, 0x00785c},  // Pull
      {0xf58cc2, 0xb82a78},  // Drag
      {0x5fd7ee, 0x00718a},  // Speed
      {0xd6d26f, 0x726d00},  // Potential
      {0xb69cff, 0x6a45d1},  // Pressure
      {0xff8a70, 0xbf3a1b},  // Divergence
  }};
  return codes[static_cast<std::size_t>(ink)][static_cast<std::size_t>(shade)];
}

std::optional<Ink> inkNamed(const QString& name) {
  static const QHash<QString, Ink> inks{{"height", Ink::Height},     {"spring", Ink::Spring},
                                        {"force", Ink::Spring},      {"pull", Ink::Pull},
                                        {"diffusion", Ink::Pull},    {"friction", Ink::Drag},
                                        {"damping", Ink::Drag},      {"speed", Ink::Speed},
                                        {"kinetic", Ink::Speed},     {"potential", Ink::Potential},
                                        {"pressure", Ink::Pressure}, {"divergence", Ink::Divergence},
                                        {"text", Ink::Text}};
  return inks.contains(name) ? std::optional(inks[name]) : std::nullopt;
}

Rgba rgba(std::uint32_t code, float alpha) {
  return {Rgb(code >> 16U & 255U, code >> 8U & 255U, code & 255U) / 255.0F, alpha};
}

}  // namespace spindrift
