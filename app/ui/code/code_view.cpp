#include "app/ui/code/code_view.h"

#include <QPainter>
#include <QTextBlock>

#include "app/ui/code/highlighter.h"
#include "app/ui/theme.h"

namespace spindrift {
namespace {

constexpr int gutterWidth = 32;

}  // namespace

CodeView::CodeView() : gutter_(new QWidget(this)) {
  setObjectName("code");
  setReadOnly(true);
  setLineWrapMode(NoWrap);
  setFont(fontFor(Face::Numbers, 12));
  setViewportMargins(gutterWidth, 0, 0, 0);
  new Highlighter(document());
  gutter_->installEventFilter(this);
  connect(this, &QPlainTextEdit::updateRequest, gutter_, [this] { gutter_->update(); });
}

void CodeView::showSnippets(const std::vector<Snippet>& snippets) {
  QStringList parts;
  numbers_.clear();
  for (const Snippet& snippet : snippets) {
    parts << snippet.code;
    for (int i = 0; i <= snippet.code.count('\n'); ++i) numbers_.push_back(snippet.line + i);
    numbers_.push_back(0);
  }
  setPlainText(parts.join("\n\n"));
}

void CodeView::resizeEvent(QResizeEvent* event) {
  QPlainTextEdit::resizeEvent(event);
  gutter_->setGeometry(0, 0, gutterWidth, viewport()->height());
}

bool CodeView::eventFilter(QObject* watched, QEvent* event) {
  if (watched != gutter_ || event->type() != QEvent::Paint)
    return QPlainTextEdit::eventFilter(watched, event);
  paintNumbers();
  return true;
}

void CodeView::paintNumbers() {
  QPainter painter(gutter_);
  painter.setFont(fontFor(Face::Numbers, 11));
  QColor colour = theme::colour(Ink::Muted);
  colour.setAlphaF(0.65F);
  painter.setPen(colour);
  for (QTextBlock block = firstVisibleBlock(); block.isValid() && block.blockNumber() < sizeOf(numbers_);
       block = block.next()) {
    const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
    const int number = numbers_[block.blockNumber()];
    painter.drawText(QRectF(0, top, gutterWidth - 7, fontMetrics().height()),
                     Qt::AlignRight | Qt::AlignVCenter, number > 0 ? QString::number(number) : "⋯");
  }
}

}  // namespace spindrift
