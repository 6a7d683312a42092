#pragma once

#include "app/session/player.h"

namespace spindrift {

// What a picture shows, for someone who cannot see it.
QString summaryOf(const Player& player, const Scene& scene);

}  // namespace spindrift
