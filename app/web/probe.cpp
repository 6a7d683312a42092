#include "app/web/probe.h"

#include <QApplication>
#include <QMenu>
#include <QTextBlock>
#include <QTextBrowser>

#include "app/ui/kit/spoken.h"
#include "app/ui/panes/view/scene_view.h"
#include "app/web/bridge.h"
#include "lessons/course/input/events.h"
#include "lessons/course/input/link.h"
#include "lessons/course/input/numbers.h"
#include "lessons/course/input/table_text.h"

namespace spindrift {
namespace {

// By a path of names, such as "exercise0>showMe". An empty name matches any field.
QWidget* visibleWidget(QWidget* within, const QString& path) {
  for (const QString& name : path.split('>')) {
    const QList<QWidget*> named = within->findChildren<QWidget*>(name.isEmpty() ? QString() : name);
    const auto found = std::ranges::find_if(named, [&](const QWidget* widget) {
      return widget->isVisible() && (!name.isEmpty() || widget->inherits("QLineEdit"));
    });
    if (found == named.end()) return nullptr;
    within = *found;
  }
  return within;
}

QJsonObject boxOf(const QWidget& widget, QRect part, const QString& text) {
  const QPoint corner = widget.mapToGlobal(part.topLeft());
  return {{"x", corner.x()},
          {"y", corner.y()},
          {"width", part.width()},
          {"height", part.height()},
          {"text", text}};
}

QJsonValue describe(const QWidget* widget) {
  if (widget == nullptr) return {};
  const QVariant plain = widget->property("plainText");
  QJsonObject box =
      boxOf(*widget, widget->rect(), (plain.isValid() ? plain : widget->property("text")).toString());
  box["spoken"] = explanationOf(*widget);
  box["inSight"] = widget->visibleRegion().contains(widget->rect().center());
  return box;
}

QJsonValue menuItems() {
  QJsonArray items;
  if (const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
    for (QAction* action : menu->actions())
      if (action->isVisible()) items << boxOf(*menu, menu->actionGeometry(action), action->text());
  return items;
}

// The first letter of each that sets the scene up. Its text is its address.
QJsonValue linksIn(const QTextBrowser& text) {
  QJsonArray links;
  for (QTextBlock block = text.document()->begin(); block.isValid(); block = block.next())
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
      if (!block.isVisible() || !isSceneLink(range.format.anchorHref())) continue;
      QTextCursor cursor(block);
      cursor.setPosition(block.position() + range.start);
      links << boxOf(*text.viewport(), text.cursorRect(cursor).adjusted(0, 0, 6, 0),
                     range.format.anchorHref());
    }
  return links;
}

QJsonValue runOf(const Player& player) {
  const Lesson& lesson = player.lesson();
  QJsonObject values;
  for (int i = 0; i < sizeOf(lesson.parameters); ++i)
    values[lesson.parameters[i].id.c_str()] = valueText(lesson.parameters[i], player.state().parameter(i));
  QJsonObject observed;
  for (int i = 0; i < sizeOf(lesson.observables); ++i)
    observed[lesson.observables[i].id.c_str()] = exactText(player.state().observe(i));
  return QJsonObject{{"lesson", lesson.id.c_str()},
                     {"frame", player.frame()},
                     {"playing", player.clock().playing()},
                     {"busy", player.busy()},
                     {"events", sizeOf(player.timeline().events())},
                     {"values", values},
                     {"observed", observed}};
}

QJsonValue fieldsOf(const Player& player) {
  QJsonObject fields;
  for (int i = 0; i < sizeOf(player.lesson().fields); ++i)
    fields[player.lesson().fields[i].id.c_str()] = tableText(player.state().field(i)).c_str();
  return fields;
}

// Of the frames that have been painted.
class FrameCounter : public QObject {
 public:
  explicit FrameCounter(MainWindow& window) : QObject(&window), window_(window) {}

  int count() {
    if (auto* view = qobject_cast<SceneView*>(visibleWidget(&window_, "viewPane>view")))
      connect(view, &SceneView::painted, this, &FrameCounter::note, Qt::UniqueConnection);
    return count_;
  }

 private:
  void note() {
    count_ += std::exchange(last_, window_.player().frame()) != window_.player().frame() ? 1 : 0;
  }

  MainWindow& window_;
  Frame last_ = 0;
  int count_ = 0;
};

}  // namespace

void answerProbes(MainWindow& window) {
  answerBrowser("widget", [&window](const QJsonValue& path) {
    return describe(visibleWidget(&window, path.toString()));
  });
  answerBrowser("links", [&window](const QJsonValue&) {
    const auto* text = qobject_cast<QTextBrowser*>(visibleWidget(&window, "text"));
    return text != nullptr ? linksIn(*text) : QJsonValue();
  });
  answerBrowser("menu", [](const QJsonValue&) { return menuItems(); });
  answerBrowser("run", [&window](const QJsonValue&) {
    return window.lesson() != nullptr ? runOf(window.player()) : QJsonValue();
  });
  answerBrowser("fields", [&window](const QJsonValue&) { return fieldsOf(window.player()); });
  answerBrowser("painted",
                [counter = new FrameCounter(window)](const QJsonValue&) { return counter->count(); });
}

}  // namespace spindrift
