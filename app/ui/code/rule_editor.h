#pragma once

#include "app/ui/play/player.h"
#include "app/ui/widgets.h"

class QPlainTextEdit;

namespace spindrift {

// Where the learner types a formula for a lesson's `rule`.
class RuleEditor : public QWidget {
  Q_OBJECT

 public:
  explicit RuleEditor(Player& player);
  // The parameter, if the lesson has it.
  std::optional<int> parameter() const;
  QString typed() const;
  void setTyped(const QString& text);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void openLesson();
  void showRunningRule();
  // The parameter's value for what is typed, unless that has a mistake.
  std::optional<double> check();
  void apply();
  void say(const QString& text, bool alarming);

  Player& player_;
  QPlainTextEdit* formula_;
  QLabel* message_;
  FlowLayout* examples_;
  QTimer pause_;
  double shown_ = 0;
};

}  // namespace spindrift
