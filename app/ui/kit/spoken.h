#pragma once

#include <QWidget>
#include <functional>

namespace spindrift {

// For a widget that only paints: what it shows, in words. They are worked out when a screen reader asks.
void describeWith(QWidget& widget, std::function<QString()> summary);
// Its summary, or else the help for it or for the row that it is in.
QString explanationOf(const QWidget& widget);
// Has a screen reader say the words of this label now.
void announce(QWidget& label);

}  // namespace spindrift
