#pragma once

#include <QIcon>

#include "app/gl/labels.h"

namespace spindrift::theme {

// The colours of the page that are not inks.
enum class Surface { Window, Card, Raised, Border, Accent, AccentHover, OnAccent, Body, Alarm };

// Styles the application. Widgets that paint for themselves must be made anew afterwards.
void apply(Shade shade);
Shade shade();

QColor colour(Surface surface);
QColor colour(Ink ink);
// One of resources/icons.
QIcon icon(const QString& name, const QColor& colour);

}  // namespace spindrift::theme
