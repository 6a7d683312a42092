#pragma once

#include "app/session/player.h"
#include "app/ui/kit/widgets.h"

class QSlider;

namespace spindrift {

// Steps through the inside of a frame by phase, round and line. Hidden outside one.
class InsideBar : public QFrame {
  Q_OBJECT

 public:
  explicit InsideBar(Player& player);

 private:
  QLayout* makeStepper(const QString& label, const QString& name, QChar key, Inside::Grain grain);
  QString place() const;
  void refresh();

  Player& player_;
  QSlider* rounds_;
  QLabel* place_;
};

}  // namespace spindrift
