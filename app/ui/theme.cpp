#include "app/ui/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <array>

#include "lessons/sources.h"

namespace spindrift::theme {
namespace {

struct NamedColour {
  const char* name;
  QRgb dark;
  QRgb light;
};

// In the order of Surface.
constexpr std::array<NamedColour, 9> surfaces{{{"window", 0x0e1015, 0xf1f3f7},
                                               {"card", 0x161922, 0xffffff},
                                               {"raised", 0x212635, 0xe9edf5},
                                               {"border", 0x272c3b, 0xd5dae4},
                                               {"accent", 0x62a8ff, 0x1463d6},
                                               {"accentHover", 0x8fc2ff, 0x0c4aa6},
                                               {"onAccent", 0x08111f, 0xffffff},
                                               {"body", 0xc9ceda, 0x2f3545},
                                               {"alarm", 0xff8a70, 0xbf3a1b}}};

Shade current = Shade::Dark;

// A click on a slider's groove goes straight there.
class Style : public QProxyStyle {
 public:
  Style() : QProxyStyle("Fusion") {}
  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* data) const override {
    if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
    if (hint == SH_ComboBox_Popup) return 0;
    return QProxyStyle::styleHint(hint, option, widget, data);
  }
};

}  // namespace

void apply(Shade shade) {
  current = shade;
  QString sheet = embeddedText("resources/style.qss");
  const auto fill = [&](const QString& name, const QColor& value) {
    sheet.replace(QRegularExpression('@' + name + "\\b"), value.name());
  };
  for (int i = 0; i < sizeOf(surfaces); ++i) fill(surfaces[i].name, colour(static_cast<Surface>(i)));
  fill("text", colour(Ink::Text));
  fill("muted", colour(Ink::Muted));
  fill("faint", colour(Ink::Faint));
  fill("added", colour(Ink::Pull));
  if (qApp->styleSheet().isEmpty()) QApplication::setStyle(new Style);
  QApplication::setPalette(QPalette(colour(Surface::Card), colour(Surface::Window)));
  QApplication::setFont(fontFor(Face::Words, 13));
  qApp->setStyleSheet(sheet);
}

Shade shade() {
  return current;
}

QColor colour(Surface surface) {
  const NamedColour& named = surfaces[static_cast<std::size_t>(surface)];
  return {current == Shade::Dark ? named.dark : named.light};
}

QColor colour(Ink ink) {
  return colourOf(ink, current);
}

QIcon icon(const QString& name, const QColor& colour) {
  QSvgRenderer svg(
      embeddedText("resources/icons/" + name + ".svg").replace("currentColor", colour.name()).toUtf8());
  QIcon result;
  for (const int side : {16, 32}) {
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    svg.render(&painter);
    painter.end();
    result.addPixmap(pixmap);
  }
  return result;
}

}  // namespace spindrift::theme
