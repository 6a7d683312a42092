#pragma once

#include <QWidget>

#include "app/session/player.h"

namespace spindrift {

class KeyPointer;

// The live picture of a player's lesson, and the pointer's way into it.
class SceneView : public QWidget {
  Q_OBJECT

 public:
  enum class Dress {
    Captioned,  // with the hint line
    Framed,     // with rounded corners only
    Bare,       // edge to edge, pointer hidden
    Beside,     // framed, and showing what stands beside the run
  };

  SceneView(Player& player, Dress dress, QWidget* parent = nullptr);
  Dress dress() const { return dress_; }
  void setDress(Dress dress);
  // Which way a GPU lesson is being stepped; empty for other lessons.
  QString status() const;
  // How much of the top edge, from the right, the captions must leave free.
  void leaveRoom(int pixels) { roomLeft_ = pixels; }
  const Scene& scene();

 signals:
  void painted();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  enum class Stroke { None, Acting, Picking, Steering };

  Scene compose() const;
  Vec2 inScene(QPointF position);
  std::optional<Vec2> inWorld(QPointF position);
  void dropSlowEdits();
  bool hurried() const;
  void paintOverlay(QPainter& painter, const Scene& shown);
  QPixmap pill(const QString& text, Ink ink, int room) const;
  void paintCaptions(QPainter& painter) const;
  QString notice() const;
  void paintNotice(QPainter& painter) const;
  void paintCorners(QPainter& painter);

  Player& player_;
  Dress dress_;
  QWidget* presenter_;
  KeyPointer* keys_;
  std::shared_ptr<const Scene> scene_;
  QPixmap corners_;
  QString failure_;
  QElapsedTimer drawing_;
  int slowPictures_ = 0;
  int roomLeft_ = 32;
  Stroke stroke_ = Stroke::None;
  QPointF lastPosition_;
  Vec2 lastWorld_{};
};

}  // namespace spindrift
