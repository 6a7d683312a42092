#pragma once

#include <QMainWindow>

#include "app/ui/play/player.h"

class QStackedWidget;

namespace spindrift {

class ContentsPage;
class LessonPage;
class TopBar;

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  // `graphics` is null without OpenGL.
  explicit MainWindow(Graphics* graphics);
  ~MainWindow() override;

  Player& player() { return player_; }
  // Null for the contents.
  void open(const Lesson* lesson);
  // Shows the lesson that the player holds, as it is.
  void showPlayer();
  // Null on the contents.
  const Lesson* lesson() const;

 private:
  void build();
  void showPlace();
  void turn(int pages);
  void switchTheme();
  void setFullScreen(bool on);

  WarmStarts starts_;
  Player player_;
  TopBar* bar_ = nullptr;
  QStackedWidget* pages_ = nullptr;
  ContentsPage* contents_ = nullptr;
  LessonPage* page_ = nullptr;
  bool onLesson_ = false;
};

}  // namespace spindrift
