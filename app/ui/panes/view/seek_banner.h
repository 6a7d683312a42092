#pragma once

#include "app/session/player.h"
#include "app/ui/kit/widgets.h"

class QProgressBar;

namespace spindrift {

// Shows how far a long seek has got, and offers to stop it. Hidden at all other times.
class SeekBanner : public QFrame {
  Q_OBJECT

 public:
  SeekBanner(Player& player, QWidget* parent);

 private:
  void refresh();

  Player& player_;
  QLabel* words_;
  QProgressBar* bar_;
};

}  // namespace spindrift
