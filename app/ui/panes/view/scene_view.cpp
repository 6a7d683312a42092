#include "app/ui/panes/view/scene_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPixmapCache>

#include "app/ui/kit/outside.h"
#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"
#include "app/ui/panes/view/composition.h"
#include "app/ui/panes/view/key_pointer.h"
#include "app/ui/panes/view/presenter.h"
#include "app/ui/panes/view/summary.h"
#include "lessons/course/lab/start.h"
#include "lessons/kit/canvas.h"

namespace spindrift {

SceneView::SceneView(Player& player, Dress dress, QWidget* parent)
    : QWidget(parent),
      player_(player),
      dress_(dress),
      presenter_(
          makePresenter(player.graphics(),
                        {[this] {
                           if (!drawing_.isValid()) drawing_.start();
                           scene();
                           return scene_;
                         },
                         [this] { return hurried(); },
                         [this](QPainter& painter, const Scene& shown) { paintOverlay(painter, shown); },
                         [this](const QString& why) { failure_ = why; }},
                        this)),
      keys_(new KeyPointer(*this)) {
  setObjectName(dress == Dress::Beside ? "besideView" : "view");
  setMouseTracking(true);
  setAccessibleName(dress == Dress::Beside ? tr("The ghost, or the values of this step") : tr("The view"));
  if (dress == Dress::Beside) setFocusPolicy(Qt::ClickFocus);
  describeWith(*this, [this] {
    return QStringList{notice(), summaryOf(player_, scene()), KeyPointer::instructions()}.join(' ').trimmed();
  });
  connect(keys_, &KeyPointer::changed, presenter_, qOverload<>(&QWidget::update));
  presenter_->setAttribute(Qt::WA_TransparentForMouseEvents);
  setDress(dress);
  connect(&player, &Player::stateChanged, this, [this] {
    scene_.reset();
    failure_.clear();
    presenter_->update();
  });
  connect(&player, &Player::runBegan, this, [this] { stroke_ = Stroke::None; });
}

void SceneView::setDress(Dress dress) {
  dress_ = dress;
  setCursor(dress == Dress::Bare ? Qt::BlankCursor : Qt::CrossCursor);
  presenter_->update();
}

QString SceneView::status() const {
  if (!player_.lesson().roles.device) return {};
  if (!asksForGpu(player_.lesson(), valuesOf(player_.state()))) return tr("Running on the CPU");
  const Graphics& graphics = *player_.graphics();
  const bool mayCompute = std::ranges::any_of(player_.lesson().phases, [](const Listing& phase) {
    return std::ranges::any_of(phase.snippets,
                               [](const SnippetName& name) { return name.path == GpuPath::Compute; });
  });
  QString path = tr("Fragment shaders");
  if (mayCompute)
    path = graphics.gpuPath() == GpuPath::Compute ? tr("Compute shader") : tr("Fragment shader (no GL 4.3)");
  return graphics.software() ? tr("%1, software GL").arg(path) : path;
}

const Scene& SceneView::scene() {
  if (!scene_) scene_ = std::make_shared<const Scene>(compose());
  return *scene_;
}

Scene SceneView::compose() const {
  // A scene that is laid out for less room has larger labels.
  const QSize room = (size() / theme::textScale()).expandedTo({16, 16});
  return dress_ == Dress::Beside ? sceneBeside(player_, momentOf(player_), room) : sceneOf(player_, room);
}

Vec2 SceneView::inScene(QPointF position) {
  return scene().size * Vec2(position.x() / width(), 1 - position.y() / height());
}

std::optional<Vec2> SceneView::inWorld(QPointF position) {
  return scene().toWorld(inScene(position));
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
  scene_.reset();
  presenter_->resize(size());
}

void SceneView::mousePressEvent(QMouseEvent* event) {
  if (stroke_ != Stroke::None) return;
  lastPosition_ = event->position();
  const auto world = inWorld(lastPosition_);
  if (!world || event->button() != Qt::LeftButton) {
    stroke_ = Stroke::Steering;
  } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
    stroke_ = Stroke::Picking;
    player_.hand().pick(*world);
  } else {
    stroke_ = Stroke::Acting;
    lastWorld_ = *world;
    player_.hand().press(*world, true);
  }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF from = std::exchange(lastPosition_, event->position());
  if (stroke_ == Stroke::Steering)
    return player_.hand().steer({.drag = inScene(lastPosition_) - inScene(from)});
  if (stroke_ == Stroke::None && player_.lesson().pointerUse != PointerUse::Hovers) return;
  const auto world = inWorld(lastPosition_);
  if (!world) return;
  lastWorld_ = *world;
  if (stroke_ == Stroke::Picking)
    player_.hand().pick(*world);
  else
    player_.hand().hover({*world, true, stroke_ == Stroke::Acting});
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->buttons() != Qt::NoButton) return;
  if (std::exchange(stroke_, Stroke::None) == Stroke::Acting) player_.hand().press(lastWorld_, false);
  // A finger that lifts has left; a mouse is still there.
  if (event->device()->type() == QInputDevice::DeviceType::TouchScreen) player_.hand().hover({});
}

void SceneView::wheelEvent(QWheelEvent* event) {
  if (!player_.lesson().steer) return event->ignore();
  player_.hand().steer({.wheel = float(event->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep)});
}

void SceneView::leaveEvent(QEvent* /*event*/) {
  if (stroke_ == Stroke::None) player_.hand().hover({});
}

// An edit that passed its trial may turn slow later, with the time or a slider.
void SceneView::dropSlowEdits() {
  constexpr int longestMs = 400;
  slowPictures_ = drawing_.isValid() && drawing_.elapsed() > longestMs ? slowPictures_ + 1 : 0;
  drawing_.invalidate();
  if (slowPictures_ < 2 || player_.graphics() == nullptr || player_.graphics()->edits().empty()) return;
  QTimer::singleShot(0, this, [this] {
    player_.editLook({});
    emit player_.refused(
        tr("Your shader has become too slow to draw, so the lesson's own is back. Your text is kept."));
  });
}

// A learner's shader is shown as it is, and timed as it is drawn.
bool SceneView::hurried() const {
  return player_.clock().strained() && player_.graphics()->edits().empty();
}

void SceneView::paintOverlay(QPainter& painter, const Scene& shown) {
  dropSlowEdits();
  painter.setRenderHint(QPainter::Antialiasing);
  if (player_.graphics() != nullptr) paintLabels(painter, shown, size());
  paintNotice(painter);
  // Inside a frame, the card of its terms needs the room.
  if (dress_ == Dress::Captioned && player_.graphics() != nullptr && player_.inside() == nullptr)
    paintCaptions(painter);
  keys_->paint(painter);
  if (dress_ != Dress::Bare) paintCorners(painter);
  emit painted();
}

// Kept, since setting its text with every frame would cost more than many a step.
QPixmap SceneView::pill(const QString& text, Ink ink, int room) const {
  const QFont font = theme::font(Face::Words, 12);
  const qreal ratio = devicePixelRatioF();
  const QString key =
      QString("pill %1 %2 %3 %4 ").arg(int(ink)).arg(room).arg(font.pixelSize()).arg(ratio) + text;
  QPixmap picture;
  if (QPixmapCache::find(key, &picture)) return picture;
  const QRect words =
      QFontMetrics(font).boundingRect({0, 0, std::max(room - 16, 1), 0}, Qt::TextWordWrap, text);
  const QRect box({}, words.size() + QSize(16, 7));
  picture = QPixmap(box.size() * ratio);
  picture.setDevicePixelRatio(ratio);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(font);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(9, 11, 16, 225));
  painter.drawRoundedRect(box, 6, 6);
  painter.setPen(colourOf(ink, Shade::Dark));
  painter.drawText(box.adjusted(8, 0, -7, 0), Qt::AlignVCenter | Qt::TextWordWrap, text);
  painter.end();
  QPixmapCache::insert(key, picture);
  return picture;
}

void SceneView::paintCaptions(QPainter& painter) const {
  const auto boxFor = [](const QPixmap& picture) {
    return QRect({8, 7}, picture.deviceIndependentSize().toSize());
  };
  const QString hint = keys_->shown() ? KeyPointer::instructions() : player_.lesson().hint.text();
  const QPixmap hintPill = pill(hint, Ink::Muted, width() - roomLeft_ - 12);
  const QRect hintBox = boxFor(hintPill);
  painter.drawPixmap(hintBox.topLeft(), hintPill);
  // Beside the hint while there is room, and then below it.
  QPoint corner(width() - roomLeft_, 7);
  const auto remark = [&](const QString& text, Ink ink) {
    const QPixmap picture = pill(text, ink, width() - 16);
    QRect box = boxFor(picture);
    box.moveTopRight(corner);
    if (box.adjusted(-4, 0, 0, 0).intersects(hintBox)) box.moveTopRight({width() - 8, hintBox.bottom() + 5});
    painter.drawPixmap(box.topLeft(), picture);
    corner = box.topLeft() - QPoint(5, 0);
  };
  if (const QString running = status(); !running.isEmpty()) remark(running, Ink::Pull);
  if (player_.clock().playing() && player_.clock().pace() < 0.85)
    remark(tr("Below real time: %1% of the speed").arg(std::max(nearestInt(100 * player_.clock().pace()), 1)),
           Ink::Spring);
}

// Why there is no picture yet, or none at all.
QString SceneView::notice() const {
  if (player_.graphics() == nullptr && inBrowser)
    return tr(
        "This view needs WebGL 2, which this browser lacks or has switched off. The text, the code, the "
        "sliders and the plots all work without it.");
  if (player_.graphics() == nullptr)
    return tr(
        "This view needs OpenGL 3.3, which this display lacks. Mesa's software driver will do "
        "(package libgl1-mesa-dri). The text, the code, the sliders and the plots all work without it.");
  if (!failure_.isEmpty()) return tr("This scene cannot be drawn here: %1").arg(failure_);
  return player_.run().warming() ? tr("Pre-warming the flow") : QString();
}

void SceneView::paintNotice(QPainter& painter) const {
  if (notice().isEmpty()) return;
  painter.setFont(theme::font(Face::Words, 14));
  painter.setPen(colourOf(Ink::Muted, Shade::Dark));
  painter.drawText(rect().adjusted(40, 0, -40, -theme::scaled(30)), Qt::AlignCenter | Qt::TextWordWrap,
                   notice());
  const auto share = player_.run().warming();
  if (!share || player_.graphics() == nullptr) return;
  QRectF bar(width() / 2.0 - 90, height() / 2.0 + 6, 180, 4);
  painter.fillRect(bar, colourOf(Ink::Faint, Shade::Dark));
  bar.setWidth(bar.width() * *share);
  painter.fillRect(bar, colourOf(Ink::Height, Shade::Dark));
}

// Smooth curves are slow to paint, so those of a small frame are kept, and its four quarters set down.
void SceneView::paintCorners(QPainter& painter) {
  constexpr int radius = 9;
  constexpr int quarter = 12;
  const QColor border = theme::colour(theme::Surface::Border);
  const qreal ratio = devicePixelRatioF();
  if (corners_.isNull() || corners_.devicePixelRatio() != ratio) {
    corners_ = QPixmap(QSize(2 * quarter, 2 * quarter) * ratio);
    corners_.setDevicePixelRatio(ratio);
    corners_.fill(Qt::transparent);
    QPainter small(&corners_);
    small.setRenderHint(QPainter::Antialiasing);
    const QRectF edge(0.5, 0.5, 2 * quarter - 1, 2 * quarter - 1);
    small.setPen(QPen(theme::colour(theme::Surface::Window), 8));
    small.drawRoundedRect(edge.adjusted(-4, -4, 4, 4), radius + 4, radius + 4);
    small.setPen(border);
    small.drawRoundedRect(edge, radius, radius);
  }
  for (const int far : {0, 1}) {
    painter.fillRect(quarter, far * (height() - 1), width() - 2 * quarter, 1, border);
    painter.fillRect(far * (width() - 1), quarter, 1, height() - 2 * quarter, border);
    for (const int low : {0, 1})
      painter.drawPixmap(QPointF(far * (width() - quarter), low * (height() - quarter)), corners_,
                         QRectF(QPointF(far, low) * quarter * ratio, QSizeF(quarter, quarter) * ratio));
  }
}

}  // namespace spindrift
