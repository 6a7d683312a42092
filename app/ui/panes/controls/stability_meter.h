#pragma once

#include <QWidget>

#include "app/session/player.h"

namespace spindrift {

// How near the parameters are to the limit past which the step blows up. Hidden where there is none.
class StabilityMeter : public QWidget {
  Q_OBJECT

 public:
  explicit StabilityMeter(Player& player);
  void read();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Player& player_;
  Meter meter_;
};

}  // namespace spindrift
