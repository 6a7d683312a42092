#pragma once

#include <QString>

namespace spindrift {

struct PlainEquation {
  // With <sub> and <sup>.
  QString text;
  // The first command that has no plain form.
  QString unknown;
};

// The little TeX that reads well on one line, for equations that have not been typeset.
PlainEquation plainEquation(const QString& tex);

}  // namespace spindrift
