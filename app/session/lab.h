#pragma once

#include <QObject>

#include "lessons/course/input/link.h"
#include "lessons/course/lab/sweep.h"

namespace spindrift {

// The laboratory's drawer, and what is running in it.
class Lab : public QObject {
  Q_OBJECT

 public:
  // Null while the drawer is closed.
  std::optional<LabTool> tool;
  // While one is running.
  std::optional<Sweep> sweep;

  void open(std::optional<LabTool> which) {
    tool = which;
    emit toolChanged();
  }

 signals:
  void toolChanged();
};

}  // namespace spindrift
