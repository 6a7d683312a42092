#include "app/ui/panes/text/page_browser.h"

#include <QAbstractTextDocumentLayout>
#include <QLayout>
#include <QScrollBar>

#include "app/ui/kit/theme.h"
#include "app/ui/panes/text/equation_picture.h"
#include "app/ui/panes/text/figure_view.h"
#include "app/ui/panes/text/folds.h"
#include "app/ui/panes/text/page_style.h"
#include "lessons/course/pages/glossary.h"

namespace spindrift {
namespace {

constexpr int longestLine = 680;

QImage nothing() {
  QImage image(1, 1, QImage::Format_ARGB32);
  image.fill(Qt::transparent);
  return image;
}

}  // namespace

PageBrowser::PageBrowser() : pictures_(new PagePictures(this)) {
  setObjectName("text");
  setAccessibleName(tr("The lesson's text"));
  setOpenLinks(false);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  document()->setDefaultFont(theme::font(Face::Words, bodyPixels));
  document()->setDocumentMargin(10);
  document()->setIndentWidth(theme::scaled(18));
  document()->setUndoRedoEnabled(false);
  connect(this, &QTextBrowser::anchorClicked, this,
          [this](const QUrl& link) { toggleFold(document(), link) ? placeCards() : emit linkClicked(link); });
  connect(pictures_, &PagePictures::decoded, this, [this] {
    fitImages();
    placeCards();
  });
}

void PageBrowser::showPage(std::shared_ptr<const Page> page, std::vector<QWidget*> cards) {
  page_ = std::move(page);
  for (QWidget* card : std::exchange(cards_, std::move(cards))) {
    card->hide();
    card->deleteLater();
  }
  places_.assign(cards_.size(), -1);
  setExtraSelections({});
  // Its pictures go too, which another page may have under the same names.
  document()->clear();
  // Or every word that is added would set its paragraph anew.
  document()->setLayoutEnabled(false);

  pictures_->load(*page_, nearestInt(theme::scaled(longestLine) * devicePixelRatioF()));
  for (const Slot& slot : setPage(document(), *page_)) {
    if (slot.figure != nullptr) cards_.push_back(new FigureView(*slot.figure, slot.description));
    const int card = slot.figure != nullptr ? sizeOf(cards_) - 1 : slot.exercise;
    places_.resize(cards_.size());
    places_[card] = slot.block;
    cards_[card]->setParent(viewport());
    cards_[card]->show();
  }
  QTextCursor all(document());
  all.beginEditBlock();
  markTerms(document(), page_->language != nullptr ? *page_->language : language());
  makeFolds(document());
  all.endEditBlock();
  fitImages();
  document()->setLayoutEnabled(true);
  fitCards();
  // The browser scrolls to its cursor when it is first shown.
  moveCursor(QTextCursor::Start);
  verticalScrollBar()->setValue(0);
}

QVariant PageBrowser::loadResource(int /*type*/, const QUrl& name) {
  // fitPicture() puts a picture in place.
  const QByteArray svg = pictures_->svgOf(name);
  // Drawn at the very size that it is shown at, which the name carries after a '#'.
  return svg.isEmpty()
             ? nothing()
             : EquationPicture(svg).image(std::max(name.fragment().toDouble(), 1.0), devicePixelRatioF());
}

double PageBrowser::room() const {
  return std::min(width(), theme::scaled(longestLine)) - 2 * document()->documentMargin() - 14;
}

// Qt lays a long text out bit by bit. A small change made meanwhile ends that early, and leaves the rest with
// no height at all.
void PageBrowser::finishLayout() {
  document()->documentLayout()->documentSize();
}

void PageBrowser::fitImages() {
  finishLayout();
  QTextCursor all(document());
  all.beginEditBlock();
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
    for (const TextRun& run : runsOf(block)) {
      if (!run.format.isImageFormat()) continue;
      QTextImageFormat format = run.format.toImageFormat();
      QUrl name(format.name());
      const QByteArray svg = pictures_->svgOf(name);
      const bool typeset = !svg.isEmpty();
      const QSizeF natural =
          typeset ? EquationPicture(svg).size() : QSizeF(pictures_->extentOf(name).expandedTo({1, 1}));
      const double width = std::max(std::floor(std::min(natural.width(), room())), 1.0);
      const double height = std::ceil(natural.height() * width / natural.width());
      if (!typeset) fitPicture(name, QSizeF(width, height).toSize());
      if (format.width() == width) continue;
      if (typeset) {
        name.setFragment(QString::number(width));
        format.setName(name.toString());
      }
      format.setWidth(width);
      format.setHeight(height);
      restyle(document(), run, format);
    }
  all.endEditBlock();
}

// Qt would scale it roughly as it paints. Each name holds one size, so resizing the pane costs no memory.
void PageBrowser::fitPicture(const QUrl& name, QSize size) {
  const QImage picture = pictures_->imageOf(name);
  const QSize pixels = (size * devicePixelRatioF()).boundedTo(picture.size());
  if (picture.isNull() ||
      document()->resource(QTextDocument::ImageResource, name).value<QImage>().size() == pixels)
    return;
  document()->addResource(QTextDocument::ImageResource, name,
                          picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  viewport()->update();
}

// Tab goes through the links, and from a card to the next control.
bool PageBrowser::focusNextPrevChild(bool next) {
  if (hasFocus()) return QTextBrowser::focusNextPrevChild(next);
  return QWidget::focusNextPrevChild(next);  // NOLINT(bugprone-parent-virtual-call)
}

// It starts from what is being read, not from the top of the page.
void PageBrowser::focusInEvent(QFocusEvent* event) {
  QTextBrowser::focusInEvent(event);
  if (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason) return;
  const int scrolled = verticalScrollBar()->value();
  setTextCursor(
      cursorForPosition(event->reason() == Qt::TabFocusReason ? QPoint() : viewport()->rect().bottomRight()));
  verticalScrollBar()->setValue(scrolled);
}

// A link that stayed marked would look as if it still had the focus.
void PageBrowser::focusOutEvent(QFocusEvent* event) {
  QTextBrowser::focusOutEvent(event);
  if (event->reason() != Qt::TabFocusReason && event->reason() != Qt::BacktabFocusReason) return;
  const int scrolled = verticalScrollBar()->value();
  QTextCursor cursor = textCursor();
  cursor.clearSelection();
  setTextCursor(cursor);
  verticalScrollBar()->setValue(scrolled);
}

int PageBrowser::paragraph() const {
  return verticalScrollBar()->value() == 0 ? 0 : cursorForPosition({0, theme::scaled(24)}).blockNumber();
}

void PageBrowser::goToParagraph(int number) {
  const QTextBlock block = document()->findBlockByNumber(number);
  if (number == 0 || !block.isValid()) return;
  finishLayout();
  verticalScrollBar()->setValue(
      static_cast<int>(document()->documentLayout()->blockBoundingRect(block).top()));
}

void PageBrowser::resizeEvent(QResizeEvent* event) {
  // The reader keeps their place as the lines are set anew.
  const bool rewraps = std::exchange(setFor_, width()) != width() && verticalScrollBar()->value() > 0;
  const int reading = rewraps ? paragraph() : 0;
  const int margin = std::max(width() - theme::scaled(longestLine), 0) / 2;
  setViewportMargins(margin, 0, margin, 0);
  QTextBrowser::resizeEvent(event);
  fitImages();
  fitCards();
  if (rewraps) goToParagraph(reading);
}

void PageBrowser::scrollContentsBy(int dx, int dy) {
  QTextBrowser::scrollContentsBy(dx, dy);
  placeCards();
}

// Each card lies over a line of its own height.
void PageBrowser::fitCards() {
  finishLayout();
  for (int i = 0; i < sizeOf(cards_); ++i) {
    if (places_[i] < 0) continue;
    const int wide = static_cast<int>(room()) + 8;
    cards_[i]->layout()->activate();
    cards_[i]->resize(wide, cards_[i]->layout()->totalHeightForWidth(wide));
    QTextCursor place(document()->findBlockByNumber(places_[i]));
    QTextBlockFormat format = place.blockFormat();
    format.setLineHeight(cards_[i]->height() + 4, QTextBlockFormat::MinimumHeight);
    if (format != place.blockFormat()) place.setBlockFormat(format);
  }
  placeCards();
}

void PageBrowser::placeCards() {
  for (int i = 0; i < sizeOf(cards_); ++i) {
    if (places_[i] < 0) continue;
    const QTextBlock block = document()->findBlockByNumber(places_[i]);
    // The line itself stands at the foot of its height.
    const double foot = document()->documentLayout()->blockBoundingRect(block).top() +
                        block.layout()->boundingRect().bottom();
    cards_[i]->move(int(document()->documentMargin()) - 4,
                    int(foot) - cards_[i]->height() - verticalScrollBar()->value());
  }
  emit moved();
}

void PageBrowser::point(const QString& words) {
  QList<ExtraSelection> marks;
  QColor colour = theme::colour(Ink::Spring);
  colour.setAlphaF(0.3F);
  for (const auto [from, length] : placesOf(words, document()->toPlainText())) {
    unfold(document(), from);
    QTextCursor found(document());
    found.setPosition(from);
    found.setPosition(from + length, QTextCursor::KeepAnchor);
    marks << ExtraSelection{found, {}};
    marks.back().format.setBackground(colour);
  }
  setExtraSelections(marks);
  placeCards();
  if (marks.isEmpty()) return;
  const int top = cursorRect(marks.front().cursor).top();
  if (top > height() - 60) verticalScrollBar()->setValue(verticalScrollBar()->value() + top - height() / 3);
}

}  // namespace spindrift
