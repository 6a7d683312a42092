#pragma once

#include <QObject>

#include "lessons/input/link.h"
#include "lessons/lab/notebook.h"
#include "lessons/lab/sweep.h"

namespace spindrift {

// The instruments that are set up on a page, and the learner's notes. Whoever changes one emits its signal.
class Lab : public QObject {
  Q_OBJECT

 public:
  // Null while the drawer is closed.
  std::optional<LabTool> tool;
  // Elements whose height is plotted, numbered as for `pick`.
  std::vector<int> probes;
  // In frames. They show while the measuring tool is open.
  std::array<double, 2> cursors{60, 180};
  bool showsTheory = false;
  Notebook notebook;
  // While one is running.
  std::optional<Sweep> sweep;

  void open(std::optional<LabTool> which) {
    tool = which;
    emit instrumentsChanged();
  }

 signals:
  void instrumentsChanged();
  void notebookChanged();
};

}  // namespace spindrift
