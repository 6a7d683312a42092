#include "app/ui/panes/text/figure_view.h"

#include <QKeyEvent>
#include <QPainter>
#include "app/gl/painted_scene.h"
#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/widgets.h"
#include "app/ui/panes/controls/track.h"

namespace spindrift {

namespace {

// Magnified no more than this, however wide the text.
constexpr double largestZoom = 1.4;

class FigurePicture : public QWidget {
 public:
  explicit FigurePicture(Vec2 shape) : shape_(shape) {}
  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override { return nearestInt(shape_.y * zoomAt(width)); }
  QRectF drawnIn() const {
    const QSizeF drawn = QSizeF(shape_.x, shape_.y) * zoomAt(width());
    return {QPointF((width() - drawn.width()) / 2, 0), drawn};
  }

 private:
  double zoomAt(int width) const {
    return std::min(width / double(shape_.x), largestZoom * theme::textScale());
  }

  Vec2 shape_;
};

QRectF areaOf(const QWidget& picture) {
  return static_cast<const FigurePicture&>(picture).drawnIn();
}

}  // namespace

FigureView::FigureView(const Figure& figure, const QString& description)
    : figure_(figure), pose_(figure.firstPose()), picture_(new FigurePicture(figure.size())) {
  setObjectName(QString::fromStdString(figure.id));
  setProperty("role", "card");
  setCursor(Qt::ArrowCursor);
  picture_->setObjectName("figure");
  picture_->setAccessibleName(description);
  picture_->setFocusPolicy(Qt::TabFocus);
  picture_->installEventFilter(this);
  if (!figure.handles.empty()) picture_->setCursor(Qt::OpenHandCursor);
  describeWith(*picture_, [this, description] {
    QStringList said{description};
    for (const Label& label : scene().labels) said << label.text + ';';
    if (!figure_.handles.empty())
      said << tr("The arrow keys move: %1. Enter goes on to the next.")
                  .arg(inSentence(figure_.handles[handle_].label.text()));
    return said.join(' ');
  });
  auto* column = makeLayout<QVBoxLayout>(this, {4, 5, 4, 6}, 2);
  column->addWidget(picture_);
  for (int i = 0; i < sizeOf(figure.knobs); ++i) column->addLayout(makeKnob(i));
  if (figure.handles.empty()) return;
  QStringList names;
  for (const Handle& handle : figure.handles) names << inSentence(handle.label.text());
  QLabel* invitation = makeLabel(tr("Drag: %1").arg(names.join(", ")), "muted");
  invitation->setFont(theme::font(Face::Words, 11));
  invitation->setAlignment(Qt::AlignCenter);
  invitation->setWordWrap(true);
  column->addWidget(invitation);
}

QLayout* FigureView::makeKnob(int which) {
  const Knob& knob = figure_.knobs[which];
  QLabel* name = makeLabel(knob.label.text());
  name->setFont(theme::font(Face::Words, 12));
  name->setStyleSheet("color: " + theme::colour(knob.ink).name());
  QLabel* value = makeLabel({});
  value->setFont(theme::font(Face::Numbers, 12));
  value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  value->setFixedWidth(theme::scaled(46));
  auto* slider = new Track;
  slider->setObjectName("knob");
  slider->setRange(0, nearestInt((knob.max - knob.min) / knob.step));
  slider->setValue(nearestInt((knob.first - knob.min) / knob.step));
  const auto show = [this, which, name, value, slider] {
    const double step = figure_.knobs[which].step;
    int places = 0;
    while (places < 5 &&
           std::abs(std::remainder(step * std::pow(10, places), 1)) > 1e-4 * step * std::pow(10, places))
      ++places;
    value->setText(decimals(pose_.knobs[which], places));
    slider->setAccessibleName(name->text() + ' ' + value->text());
    picture_->update();
  };
  show();
  connect(slider, &QSlider::valueChanged, this, [this, which, show, &knob](int notch) {
    pose_.knobs[which] = knob.min + knob.step * float(notch);
    show();
  });
  auto* row = makeLayout<QHBoxLayout>(nullptr, {8, 0, 8, 0}, 6);
  row->addWidget(name);
  row->addWidget(slider, 1);
  row->addWidget(value);
  return row;
}

Scene FigureView::scene() const {
  return figure_.sceneIn(pose_, theme::shade());
}

void FigureView::paintPicture() {
  Scene drawn = scene();
  if (picture_->hasFocus() && !figure_.handles.empty())
    Canvas(drawn, drawn.whole(), *drawn.world)
        .ring(pose_.handles[handle_], 11, rgba(inkCode(Ink::Text, theme::shade())));
  QPainter painter(picture_);
  painter.translate(areaOf(*picture_).topLeft());
  paintScene(painter, drawn, areaOf(*picture_).size(), theme::shade());
}

Vec2 FigureView::worldAt(QPointF position) const {
  const QRectF area = areaOf(*picture_);
  return figure_.world.at(
      Vec2((position.x() - area.left()) / area.width(), 1 - position.y() / area.height()));
}

void FigureView::moveHandle(Vec2 to) {
  const auto& range = figure_.handles[handle_].range;
  pose_.handles[handle_] = glm::clamp(to, range.low, range.high);
  picture_->update();
}

// A press takes the nearest handle.
bool FigureView::point(const QMouseEvent& event) {
  const Vec2 at = worldAt(event.position());
  if (event.type() == QEvent::MouseButtonPress)
    handle_ = static_cast<int>(
        std::ranges::min_element(pose_.handles, {}, [&](Vec2 one) { return glm::distance(one, at); }) -
        pose_.handles.begin());
  moveHandle(at);
  return true;
}

bool FigureView::press(const QKeyEvent& event) {
  static const std::map<int, Vec2> ways{
      {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Down, {0, -1}}, {Qt::Key_Up, {0, 1}}};
  const bool next = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
  if (!next && !ways.contains(event.key())) return false;
  if (next) handle_ = (handle_ + 1) % sizeOf(pose_.handles);
  const float stride =
      figure_.world.size().x / (event.modifiers().testFlag(Qt::ShiftModifier) ? 320.0F : 64.0F);
  moveHandle(pose_.handles[handle_] + (next ? Vec2(0) : stride * ways.at(event.key())));
  return true;
}

bool FigureView::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::Paint) paintPicture();
  if (figure_.handles.empty()) return false;
  if (type == QEvent::MouseButtonPress || type == QEvent::MouseMove)
    return point(*static_cast<QMouseEvent*>(event));
  return type == QEvent::KeyPress && press(*static_cast<QKeyEvent*>(event));
}

}  // namespace spindrift
