#pragma once

#include "app/session/player.h"
#include "app/ui/kit/widgets.h"

class QPlainTextEdit;

namespace spindrift {

// Where the learner types a formula for a lesson's `rule`. What they last typed is a draft on the desk,
// which stays a click away while another rule runs.
class RuleEditor : public QWidget {
  Q_OBJECT

 public:
  explicit RuleEditor(Player& player);
  // The parameter, if the lesson has it.
  std::optional<int> parameter() const;
  bool hasDraft() const;

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void openLesson();
  QString typed() const;
  void showText(const QString& text);
  void showRunningRule();
  void showDraft();
  void keepTyped();
  bool isRunning(const QString& text) const;
  // The parameter's value for what is typed, unless that has a mistake.
  std::optional<double> check();
  void apply();
  void say(const QString& text, bool alarming);

  Player& player_;
  QPlainTextEdit* formula_;
  QLabel* message_;
  FlowLayout* examples_;
  QPushButton* yours_ = nullptr;
  QTimer pause_;
  // The box holds the draft, rather than a rule from elsewhere.
  bool showsDraft_ = false;
  bool quiet_ = false;
  double shown_ = 0;
};

}  // namespace spindrift
