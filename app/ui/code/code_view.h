#pragma once

#include <QPlainTextEdit>

#include "lessons/sources.h"

namespace spindrift {

// Snippets one after another, each line beside its true number in its file.
class CodeView : public QPlainTextEdit {
 public:
  CodeView();
  void showSnippets(const std::vector<Snippet>& snippets);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void paintNumbers();

  QWidget* gutter_;
  // 0 for the gap between two snippets.
  std::vector<int> numbers_;
};

}  // namespace spindrift
