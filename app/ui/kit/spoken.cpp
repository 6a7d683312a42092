#include "app/ui/kit/spoken.h"

#include <QAccessibleWidget>
#include <QTextDocumentFragment>

namespace spindrift {
namespace {

constexpr auto summaryName = "spokenSummary";

class Summary : public QObject {
 public:
  Summary(QWidget& widget, std::function<QString()> summary) : QObject(&widget), words(std::move(summary)) {
    setObjectName(summaryName);
  }
  static const Summary* of(const QObject* object) {
    return dynamic_cast<const Summary*>(object->findChild<QObject*>(summaryName, Qt::FindDirectChildrenOnly));
  }

  std::function<QString()> words;
};

class Picture : public QAccessibleWidget {
 public:
  explicit Picture(QWidget* picture) : QAccessibleWidget(picture, QAccessible::Graphic) {}
  int childCount() const override { return 0; }
  QString text(QAccessible::Text which) const override {
    return which == QAccessible::Description ? explanationOf(*widget()) : QAccessibleWidget::text(which);
  }
};

QAccessibleInterface* pictureFor(const QString& /*className*/, QObject* object) {
  const bool described = object != nullptr && object->isWidgetType() && Summary::of(object) != nullptr;
  return described ? new Picture(static_cast<QWidget*>(object)) : nullptr;
}

}  // namespace

void describeWith(QWidget& widget, std::function<QString()> summary) {
  // Qt keeps a factory once, however often it is given.
  QAccessible::installFactory(pictureFor);
  // Naming the widget has already given it a plain interface.
  QAccessible::deleteAccessibleInterface(
      QAccessible::uniqueId(QAccessible::queryAccessibleInterface(&widget)));
  new Summary(widget, std::move(summary));
}

QString explanationOf(const QWidget& widget) {
  if (const Summary* summary = Summary::of(&widget)) return summary->words();
  for (const QWidget* at = &widget; at != nullptr; at = at->parentWidget())
    if (const QString tip = at->toolTip(); !tip.isEmpty())
      return Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText() : tip;
  return widget.accessibleName();
}

void announce(QWidget& label) {
  QAccessibleEvent alert(&label, QAccessible::Alert);
  QAccessible::updateAccessibility(&alert);
}

}  // namespace spindrift
