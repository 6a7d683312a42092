#pragma once

#include "app/session/player.h"

namespace spindrift {

// The lesson's own scene, with what the learner has added: an overlaid ghost, probes, and the diagram of a
// step.
Scene sceneOf(const Player& player, QSize room);
// The player must have graphics.
QImage pictureOf(const Player& player, QSize pixels);

}  // namespace spindrift
