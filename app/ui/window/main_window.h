#pragma once

#include <QMainWindow>

#include "app/session/whereabouts.h"
#include "app/ui/kit/preferences.h"

class QStackedWidget;

namespace spindrift {

class ContentsPage;
class FileMenu;
class KeyboardFocus;
class LessonPage;
class Notice;
class TopBar;

// The frame around the pages: its bar, menus, keys and notices, made anew when a preference changes.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  // `graphics` is null without OpenGL. Without a folder, no progress is read or stored. It speaks the
  // language that is in use.
  explicit MainWindow(Graphics* graphics, const QString& progressFolder = {}, Site* site = nullptr);
  ~MainWindow() override;

  Player& player() { return player_; }
  Whereabouts& whereabouts() { return whereabouts_; }
  // At once, where the program may end without notice.
  void storeProgress() { progress_.flushAll(); }
  void noteRecent(const QString& path) { progress_.noteRecent(path); }
  // Waits for the work that is being done ahead of need.
  void finishPreWarming() { starts_.wait(); }
  // For this once, whatever the preference.
  void openPagesPaused();
  void setFullScreen(bool on);
  // Null on the contents.
  const Lesson* lesson() const { return whereabouts_.lesson(); }

 protected:
  bool focusNextPrevChild(bool next) override;
  void showEvent(QShowEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void build();
  void keepWorkspacePreferences();
  void followWhereabouts();
  void addKeys();
  void showKeys();
  void prefer(const Preferences& preferences);
  void changeLanguage(const Language* language);
  void showPlace();

  Preferences preferences_ = Preferences::stored();
  WarmStarts starts_;
  Player player_;
  ProgressKeeper progress_;
  Whereabouts whereabouts_;
  KeyboardFocus* focus_;
  Notice* notice_ = nullptr;
  FileMenu* fileMenu_ = nullptr;
  TopBar* bar_ = nullptr;
  QStackedWidget* pages_ = nullptr;
  ContentsPage* contents_ = nullptr;
  LessonPage* page_ = nullptr;
};

}  // namespace spindrift
