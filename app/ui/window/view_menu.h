#pragma once

#include <QMenu>

#include "app/ui/kit/preferences.h"

namespace spindrift {

// The preferences, as a menu. Its keys work throughout the window that `parent` is in.
class ViewMenu : public QMenu {
  Q_OBJECT

 public:
  ViewMenu(const Preferences& now, QWidget* parent);

 signals:
  void preferred(const spindrift::Preferences& preferences);
  // Null for the system's.
  void languageWanted(const spindrift::Language* language);
  void keysWanted();

 private:
  void addLanguages();
  void addTextSizes();
  QAction* addSwitch(QMenu& menu, const QString& text, bool on,
                     const std::function<void(Preferences&)>& change);

  const Preferences& now_;
};

}  // namespace spindrift
