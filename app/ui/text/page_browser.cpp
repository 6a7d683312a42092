#include "app/ui/text/page_browser.h"

#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QSvgRenderer>
#include <QTextBlock>
#include <QTextList>

#include "app/ui/theme.h"
#include "lessons/page_markup.h"
#include "lessons/sources.h"

namespace spindrift {
namespace {

constexpr int bodyPixels = 15;
constexpr double equationPixelsPerEm = 18;
constexpr int longestLine = 680;

QByteArray inkedEquation(const QString& file) {
  QString svg = embeddedText(file);
  static const QRegularExpression ink(R"(ink:(\w+))");
  for (const auto& match : ink.globalMatch(QString(svg)))
    svg.replace('"' + match.captured() + '"',
                '"' + theme::colour(inkNamed(match.captured(1)).value_or(Ink::Text)).name() + '"');
  return svg.toUtf8();
}

struct Run {
  int position;
  int length;
  QTextCharFormat format;
};

// Listed first, since restyling a fragment invalidates the iterator.
std::vector<Run> runsOf(const QTextBlock& block) {
  std::vector<Run> runs;
  for (auto it = block.begin(); !it.atEnd(); ++it)
    runs.push_back({it.fragment().position(), it.fragment().length(), it.fragment().charFormat()});
  return runs;
}

void restyle(QTextDocument* document, const Run& run, const QTextCharFormat& format) {
  QTextCursor cursor(document);
  cursor.setPosition(run.position);
  cursor.setPosition(run.position + run.length, QTextCursor::KeepAnchor);
  cursor.setCharFormat(format);
}

QTextCharFormat styled(QTextCharFormat format, int headingLevel) {
  const bool code = format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies);
  const bool strong = headingLevel > 0 || format.fontWeight() > QFont::Normal;
  const int pixels = headingLevel == 1 ? 26 : headingLevel > 1 ? 17 : code ? bodyPixels - 2 : bodyPixels;
  format.clearProperty(QTextFormat::FontSizeAdjustment);
  format.clearProperty(QTextFormat::FontPointSize);
  format.setProperty(QTextFormat::FontPixelSize, pixels);
  if (code) format.setFontFamilies({fontFor(Face::Numbers, pixels).family()});
  if (strong) format.setFontWeight(headingLevel == 1 ? QFont::Bold : QFont::DemiBold);
  format.setForeground(strong || code || format.fontItalic() ? theme::colour(Ink::Text)
                                                             : theme::colour(theme::Surface::Body));

  const QString url = format.anchorHref();
  if (url.startsWith("term:")) {
    format.setForeground(theme::colour(inkNamed(url.mid(5)).value_or(Ink::Text)));
    format.setFontWeight(QFont::DemiBold);
    format.setAnchor(false);
    format.clearProperty(QTextFormat::AnchorHref);
    format.setFontUnderline(false);
  } else if (!url.isEmpty()) {
    format.setForeground(theme::colour(theme::Surface::Accent));
    format.setFontUnderline(true);
  }
  return format;
}

void styleBlock(QTextDocument* document, const QTextBlock& block) {
  QTextBlockFormat format = block.blockFormat();
  const int level = format.headingLevel();
  const bool equation = block.text() == QChar::ObjectReplacementCharacter;
  format.setTopMargin(level > 1 ? 16 : equation ? 12 : level == 1 ? 10 : 0);
  format.setBottomMargin(level > 1 ? 5 : equation ? 16 : block.textList() != nullptr ? 5 : 10);
  if (level == 1) format.setRightMargin(14);
  if (equation)
    format.setAlignment(Qt::AlignHCenter);
  else if (level == 0)
    format.setLineHeight(22.5, QTextBlockFormat::FixedHeight);
  QTextCursor(block).setBlockFormat(format);
  for (const Run& run : runsOf(block)) restyle(document, run, styled(run.format, level));
}

}  // namespace

PageBrowser::PageBrowser() {
  setObjectName("text");
  setOpenLinks(false);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  document()->setDefaultFont(fontFor(Face::Words, bodyPixels));
  document()->setDocumentMargin(10);
  document()->setIndentWidth(18);
}

void PageBrowser::showPage(const QString& markdown) {
  document()->setMarkdown(forDisplay(markdown));
  QTextCursor all(document());
  all.beginEditBlock();
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
    styleBlock(document(), block);
  all.endEditBlock();
  fitEquations();
  // The browser scrolls to its cursor when it is first shown.
  moveCursor(QTextCursor::Start);
  verticalScrollBar()->setValue(0);
}

QVariant PageBrowser::loadResource(int /*type*/, const QUrl& name) {
  if (name.scheme() != "equation") return QImage(1, 1, QImage::Format_Alpha8);
  // Drawn at the very size that it is shown at, which the name carries after a '#'.
  QSvgRenderer svg(inkedEquation(name.path()));
  const QSizeF box = svg.viewBoxF().size();
  const double width = std::max(name.fragment().toDouble(), 1.0);
  const QSizeF size = box * (width / box.width());
  QImage image((QSizeF(width, std::ceil(size.height())) * devicePixelRatioF()).toSize(),
               QImage::Format_ARGB32_Premultiplied);
  image.setDevicePixelRatio(devicePixelRatioF());
  image.fill(Qt::transparent);
  QPainter painter(&image);
  svg.render(&painter, QRectF({}, size));
  painter.end();
  return image;
}

void PageBrowser::fitEquations() {
  const double room = std::min(width(), longestLine) - 2 * document()->documentMargin() - 14;
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
    for (const Run& run : runsOf(block)) {
      QTextImageFormat format = run.format.toImageFormat();
      QUrl name(format.name());
      if (!run.format.isImageFormat() || name.scheme() != "equation") continue;
      const QSizeF ems = QSvgRenderer(inkedEquation(name.path())).viewBoxF().size() / 1000;
      const double width = std::floor(std::min(ems.width() * equationPixelsPerEm, room));
      if (format.width() == width) continue;
      name.setFragment(QString::number(width));
      format.setName(name.toString());
      format.setWidth(width);
      format.setHeight(std::ceil(ems.height() * width / ems.width()));
      restyle(document(), run, format);
    }
}

void PageBrowser::resizeEvent(QResizeEvent* event) {
  const int margin = std::max(width() - longestLine, 0) / 2;
  setViewportMargins(margin, 0, margin, 0);
  QTextBrowser::resizeEvent(event);
  fitEquations();
}

}  // namespace spindrift
