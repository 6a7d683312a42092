#include "app/ui/kit/widgets.h"

#include <QPainter>
#include <QStyleOptionButton>

#include <QCoreApplication>
#include <QEvent>

#include <QStyle>
#include "app/ui/kit/theme.h"

namespace spindrift {
namespace {

class WheelFilter : public QObject {
 public:
  using QObject::QObject;
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    if (event->type() != QEvent::Wheel) return false;
    event->ignore();
    return true;
  }
};

// One that lies over the view is painted with every frame, which is too often to set its text each time.
class KeptButton : public QPushButton {
 public:
  using QPushButton::QPushButton;

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QStyleOptionButton option;
    initStyleOption(&option);
    const Look now{option.state, option.features, text(), size() * devicePixelRatioF()};
    if (std::exchange(look_, now) != now) {
      picture_ = QPixmap(size() * devicePixelRatioF());
      picture_.setDevicePixelRatio(devicePixelRatioF());
      picture_.fill(Qt::transparent);
      QPainter painter(&picture_);
      painter.setFont(font());
      style()->drawControl(QStyle::CE_PushButton, &option, &painter, this);
    }
    QPainter(this).drawPixmap(0, 0, picture_);
  }

 private:
  using Look = std::tuple<QStyle::State, QStyleOptionButton::ButtonFeatures, QString, QSize>;
  Look look_;
  QPixmap picture_;
};

}  // namespace

QLabel* makeLabel(const QString& text, const char* role) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setProperty("role", role);
  return label;
}

QPushButton* makeButton(const QString& text, const QString& name, const char* role) {
  QPushButton* button = qstrcmp(role, "key") == 0 ? new KeptButton(text) : new QPushButton(text);
  button->setObjectName(name);
  button->setProperty("role", role);
  button->setFocusPolicy(Qt::TabFocus);
  button->setCursor(Qt::PointingHandCursor);
  // Space plays and pauses, so Enter must press the focused button.
  button->setAutoDefault(true);
  return button;
}

QToolButton* makeIconButton(const QString& icon, const QString& name, const QString& tip) {
  auto* button = new QToolButton;
  button->setObjectName(name);
  button->setIcon(theme::icon(icon, theme::colour(Ink::Muted)));
  button->setToolTip(tip);
  button->setAccessibleName(tip);
  button->setFixedSize(theme::scaled(20), theme::scaled(20));
  button->setIconSize({theme::scaled(16), theme::scaled(16)});
  button->setCursor(Qt::PointingHandCursor);
  return button;
}

QScrollArea* makeScrollArea() {
  auto* area = new QScrollArea;
  area->setWidgetResizable(true);
  area->setFocusPolicy(Qt::NoFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  return area;
}

void ignoreWheel(QWidget* control) {
  control->setFocusPolicy(Qt::StrongFocus);
  control->installEventFilter(new WheelFilter(control));
}

void setRole(QWidget& widget, const char* role) {
  widget.setProperty("role", role);
  widget.style()->unpolish(&widget);
  widget.style()->polish(&widget);
}

void clearLayout(QLayout& layout) {
  while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
    if (item->layout() != nullptr) clearLayout(*item->layout());
    if (item->widget() == nullptr) continue;
    item->widget()->hide();
    item->widget()->deleteLater();
  }
}

QTextCharFormat mistakeFormat() {
  QTextCharFormat format;
  QColor colour = theme::colour(theme::Surface::Alarm);
  format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
  format.setUnderlineColor(colour);
  colour.setAlphaF(0.22F);
  format.setBackground(colour);
  return format;
}

ElidedLabel::ElidedLabel(const char* role) {
  setTextFormat(Qt::PlainText);
  setProperty("role", role);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::setWhole(const QString& text) {
  whole_ = text;
  setText(fontMetrics().elidedText(text, Qt::ElideMiddle, width() - 2));
}

void ElidedLabel::resizeEvent(QResizeEvent* /*event*/) {
  setWhole(whole_);
}

Pane::Pane(const QString& name, const QString& title) {
  setObjectName(name);
  setAccessibleName(title);
}

}  // namespace spindrift
