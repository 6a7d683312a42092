#pragma once

#include <QSlider>
#include <optional>

namespace spindrift {

// A click on its groove goes straight there, but taking hold of its handle changes nothing until that is
// moved.
class Track : public QSlider {
 public:
  Track();

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;

 private:
  QRect handle() const;

  struct Hold {
    double x;
    int value;
  };
  std::optional<Hold> hold_;
};

}  // namespace spindrift
