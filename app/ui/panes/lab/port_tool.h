#pragma once

#include "app/session/player.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/form.h"

namespace spindrift {

// For someone who is rebuilding a lesson elsewhere: exports the state, and checks what their code made of it.
class PortTool : public QWidget {
  Q_OBJECT

 public:
  explicit PortTool(Player& player);

 private:
  void openLesson();
  void exportState(const QString& path);
  QStringList tablesBeside(const QString& path) const;
  void compareWith(const QString& path);
  void report(const Table& ours, const Table& theirs, double tolerance);

  Player& player_;
  QComboBox* step_;
  QComboBox* field_;
  QLineEdit* tolerance_;
  Remark* remark_;
  Form* form_;
};

}  // namespace spindrift
