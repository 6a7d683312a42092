#pragma once

#include "app/ui/play/player.h"
#include "app/ui/widgets.h"

namespace spindrift {

class PageBrowser;

// The lesson's text, whose links set up the scene.
class TextPane : public Pane {
  Q_OBJECT

 public:
  explicit TextPane(Player& player);

 signals:
  void lessonWanted(const spindrift::Lesson* lesson);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void showLesson();
  void follow(const QUrl& url);

  Player& player_;
  PageBrowser* browser_;
};

}  // namespace spindrift
