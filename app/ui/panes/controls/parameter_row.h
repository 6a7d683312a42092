#pragma once

#include <QWidget>

#include "app/session/player.h"

namespace spindrift {

// The control for one parameter of the player's lesson: a slider with a typed value, or its choices.
// It is named after the parameter, and keeps itself up to date. Delete it when the lesson changes.
QWidget* makeParameterRow(Player& player, int index);

}  // namespace spindrift
