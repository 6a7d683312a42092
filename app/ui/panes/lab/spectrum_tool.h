#pragma once

#include "app/session/player.h"
#include "app/ui/kit/fields.h"

namespace spindrift {

class Chart;

// The frequencies in an observable, over the frames that lead up to the cursor.
class SpectrumTool : public QWidget {
  Q_OBJECT

 public:
  explicit SpectrumTool(Player& player);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void refresh();

  Player& player_;
  QComboBox* series_;
  QComboBox* length_;
  Chart* chart_;
  Remark* remark_;
  QTimer soon_;
};

}  // namespace spindrift
