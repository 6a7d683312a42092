#pragma once

#include <QSyntaxHighlighter>

namespace spindrift {

// Enough of C++ and GLSL for snippets, which have no block comments.
class Highlighter : public QSyntaxHighlighter {
 public:
  using QSyntaxHighlighter::QSyntaxHighlighter;

 protected:
  void highlightBlock(const QString& text) override;
};

}  // namespace spindrift
