#pragma once

#include <QImage>

// A picture beside a teacher's page. It is read by its contents, and never as SVG, which can name other
// files. All of these throw an InputError that says why it cannot be shown, and may be called on any thread.

namespace spindrift {

// From its header alone, the right way up.
QSize sizeOfPicture(const QString& path);
// No wider than this.
QImage readPicture(const QString& path, int width);
void tryPicture(const QString& path);

}  // namespace spindrift
