#include "app/ui/top_bar.h"

#include <QPainter>

#include <QFileInfo>
#include <QShortcut>
#include "app/ui/search_box.h"
#include "app/ui/theme.h"
#include "lessons/catalog.h"
#include "lessons/sources.h"

namespace spindrift {
namespace {

// A lesson of the chapter: filled if it lies behind, a bright ring if it is this one.
class Dot : public QAbstractButton {
 public:
  explicit Dot(int fromHere) : fromHere_(fromHere) {
    setFixedSize(15, 22);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = theme::colour(theme::Surface::Accent);
    painter.setPen(QPen(fromHere_ > 0 ? theme::colour(Ink::Faint) : accent, 1.5));
    painter.setBrush(fromHere_ < 0 ? QBrush(accent) : QBrush());
    painter.drawEllipse(QRectF(rect()).center(), 4, 4);
  }

 private:
  int fromHere_;
};

}  // namespace

TopBar::TopBar(QMenu& file, QMenu& exports)
    : name_(makeLabel("Spindrift")),
      contents_(makeButton(tr("Contents"), "contents")),
      place_(makeLabel({}, "muted")),
      dots_(makeLayout<QHBoxLayout>(nullptr, {}, 0)),
      export_(makeButton(tr("Export"), "export")),
      previous_(makeButton(tr("‹  Previous"), "previous")),
      next_(makeButton(tr("Next  ›"), "next", "primary")) {
  setProperty("role", "bar");
  setFixedHeight(48);
  name_->setFont(fontFor(Face::Words, 17, QFont::Bold));
  name_->setIndent(12);
  next_->setMinimumWidth(90);
  auto* shade = makeIconButton("theme", "theme", tr("Switch between dark and light"));
  auto* keys = makeButton(tr("Keys"), "keys", "fold");
  auto* search = new SearchBox;
  auto* files = makeButton(tr("File"), "file");
  files->setMenu(&file);
  export_->setMenu(&exports);

  auto* row = makeLayout<QHBoxLayout>(this, {14, 0, 12, 1}, 10);
  row->addWidget(name_);
  row->addWidget(contents_);
  row->addSpacing(4);
  row->addWidget(place_);
  row->addLayout(dots_);
  row->addStretch();
  row->addWidget(search);
  row->addWidget(files);
  row->addWidget(export_);
  row->addWidget(keys);
  row->addWidget(shade);
  row->addSpacing(6);
  row->addWidget(previous_);
  row->addWidget(next_);

  connect(contents_, &QPushButton::clicked, this, &TopBar::contentsWanted);
  connect(previous_, &QPushButton::clicked, this, [this] { emit turnWanted(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { emit turnWanted(1); });
  connect(search, &SearchBox::found, this, &TopBar::found);
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search,
          qOverload<>(&QWidget::setFocus));
  connect(shade, &QToolButton::clicked, this, &TopBar::themeWanted);
  connect(keys, &QPushButton::clicked, this, &TopBar::keysWanted);
}

void TopBar::showPlace(const Page* page) {
  const bool inCourse = page != nullptr && page->path.isEmpty();
  name_->setVisible(page == nullptr);
  for (QWidget* widget : std::initializer_list<QWidget*>{contents_, place_, export_})
    widget->setVisible(page != nullptr);
  for (QWidget* widget : {previous_, next_}) widget->setVisible(inCourse);
  clearLayout(*dots_);
  if (page == nullptr) return;
  place_->setText(elided(QFileInfo(page->path).fileName(), 50));
  if (!inCourse) return;
  next_->setEnabled(lessonAfter(*page->lesson) != nullptr);
  buildDots(*page->lesson);
}

void TopBar::buildDots(const Lesson& lesson) {
  const Chapter& chapter = chapterOf(lesson);
  const int here = indexOf(chapter.lessons, lesson.id).value();
  place_->setText(tr("%1  ·  %2 of %3").arg(chapter.title.text()).arg(here + 1).arg(chapter.lessons.size()));
  for (const Lesson& other : chapter.lessons) {
    auto* dot = new Dot(dots_->count() - here);
    dot->setToolTip(titleOf(other));
    dot->setAccessibleName(titleOf(other));
    connect(dot, &QAbstractButton::clicked, this, [this, &other] { emit lessonWanted(&other); });
    dots_->addWidget(dot);
  }
}

}  // namespace spindrift
