#include "app/ui/window/top_bar.h"

#include <QPainter>

#include <QFileInfo>
#include <QShortcut>
#include "app/ui/kit/theme.h"
#include "app/ui/window/search_box.h"
#include "lessons/chapters/catalog.h"
#include "lessons/kit/sources.h"

namespace spindrift {
namespace {

// A lesson of the chapter: filled if it lies behind, a bright ring if it is this one.
class Dot : public QAbstractButton {
 public:
  explicit Dot(int fromHere) : fromHere_(fromHere) {
    setFixedSize(theme::scaled(15), theme::scaled(22));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = theme::colour(theme::Surface::Accent);
    painter.setPen(QPen(fromHere_ > 0 ? theme::colour(theme::Surface::Outline) : accent, 1.5));
    painter.setBrush(fromHere_ < 0 ? QBrush(accent) : QBrush());
    painter.drawEllipse(QRectF(rect()).center(), theme::scaled(4), theme::scaled(4));
  }

 private:
  int fromHere_;
};

}  // namespace

TopBar::TopBar(QMenu& file, QMenu& exports, QMenu& view)
    : name_(makeLabel("Spindrift")),
      contents_(makeButton(tr("Contents"), "contents")),
      place_(makeLabel({}, "muted")),
      dots_(new QWidget),
      search_(new SearchBox),
      keys_(makeButton(tr("Keys"), "keys", "fold")),
      shade_(makeIconButton("theme", "theme", tr("Switch between dark and light"))),
      export_(makeButton(tr("Export"), "export")),
      previous_(makeButton({}, "previous")),
      next_(makeButton({}, "next", "primary")) {
  setProperty("role", "bar");
  setFixedHeight(theme::scaled(17) + 31);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  name_->setFont(theme::font(Face::Words, 17, QFont::Bold));
  name_->setIndent(12);
  previous_->setAccessibleName(tr("Previous lesson"));
  next_->setAccessibleName(tr("Next lesson"));
  makeLayout<QHBoxLayout>(dots_, {}, 0);
  auto* preferences = makeButton(tr("View"), "preferences");
  preferences->setMenu(&view);
  auto* files = makeButton(tr("File"), "file");
  files->setMenu(&file);
  export_->setMenu(&exports);

  auto* row = makeLayout<QHBoxLayout>(this, {14, 0, 12, 1}, 10);
  row->addWidget(name_);
  row->addWidget(contents_);
  row->addSpacing(4);
  row->addWidget(place_);
  row->addWidget(dots_);
  row->addStretch();
  row->addWidget(search_);
  row->addWidget(files);
  row->addWidget(export_);
  row->addWidget(preferences);
  row->addWidget(keys_);
  row->addWidget(shade_);
  row->addSpacing(6);
  row->addWidget(previous_);
  row->addWidget(next_);

  connect(contents_, &QPushButton::clicked, this, &TopBar::contentsWanted);
  connect(previous_, &QPushButton::clicked, this, [this] { emit turnWanted(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { emit turnWanted(1); });
  connect(search_, &SearchBox::found, this, &TopBar::found);
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
          qOverload<>(&QWidget::setFocus));
  connect(shade_, &QToolButton::clicked, this, &TopBar::themeWanted);
  connect(keys_, &QPushButton::clicked, this, &TopBar::keysWanted);
}

void TopBar::showPlace(const Page* page) {
  const bool inCourse = page != nullptr && page->path.isEmpty();
  onPage_ = page != nullptr;
  name_->setVisible(!onPage_);
  for (QWidget* widget : {contents_, export_}) widget->setVisible(onPage_);
  for (QWidget* widget : {previous_, next_}) widget->setVisible(inCourse);
  clearLayout(*dots_->layout());
  if (onPage_) place_->setText(elided(QFileInfo(page->path).fileName(), 50));
  if (inCourse) {
    next_->setEnabled(lessonAfter(*page->lesson) != nullptr);
    buildDots(*page->lesson);
  }
  fit();
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
  fit();
}

// What a narrow bar can best do without goes first.
void TopBar::fit() {
  for (int shed = 0; shed <= 6; ++shed) {
    for (QWidget* widget : std::initializer_list<QWidget*>{keys_, shade_}) widget->setVisible(shed < 1);
    search_->setFixedWidth(theme::scaled(shed < 2 ? 220 : shed < 6 ? 130 : 80));
    dots_->setVisible(onPage_ && shed < 3);
    previous_->setText(shed < 4 ? tr("‹  Previous") : "‹");
    next_->setText(shed < 4 ? tr("Next  ›") : "›");
    next_->setMinimumWidth(theme::scaled(shed < 4 ? 90 : 40));
    place_->setVisible(onPage_ && shed < 5);
    layout()->invalidate();
    if (layout()->sizeHint().width() <= width()) return;
  }
}

void TopBar::buildDots(const Lesson& lesson) {
  const Chapter& chapter = chapterOf(lesson);
  const int here = indexOf(chapter.lessons, lesson.id).value();
  place_->setText(tr("%1  ·  %2 of %3").arg(chapter.title.text()).arg(here + 1).arg(chapter.lessons.size()));
  for (const Lesson& other : chapter.lessons) {
    auto* dot = new Dot(dots_->layout()->count() - here);
    dot->setToolTip(titleOf(other));
    dot->setAccessibleName(titleOf(other));
    connect(dot, &QAbstractButton::clicked, this, [this, &other] { emit lessonWanted(&other); });
    dots_->layout()->addWidget(dot);
    dot->show();
  }
}

}  // namespace spindrift
