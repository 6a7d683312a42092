#include "app/ui/text/text_pane.h"

#include <QDesktopServices>
#include <QScrollBar>

#include "app/ui/text/page_browser.h"
#include "lessons/catalog.h"
#include "lessons/sources.h"

namespace spindrift {

TextPane::TextPane(Player& player) : Pane("textPane"), player_(player), browser_(new PageBrowser) {
  setMinimumWidth(280);
  makeLayout<QVBoxLayout>(this, {}, 0)->addWidget(browser_);
  fillButton()->raise();
  // It sits beside the title, and would lie over the text once that has scrolled.
  connect(browser_->verticalScrollBar(), &QScrollBar::valueChanged, this,
          [this](int scrolled) { fillButton()->setVisible(scrolled < 20 || fillButton()->isChecked()); });
  connect(browser_, &QTextBrowser::anchorClicked, this, &TextPane::follow);
  connect(&player, &Player::lessonOpened, this, &TextPane::showLesson);
  showLesson();
}

void TextPane::showLesson() {
  browser_->showPage(pageOf(player_.lesson()));
}

void TextPane::follow(const QUrl& url) {
  if (isSceneLink(url.toString()))
    player_.follow(parseSceneLink(player_.lesson(), url.toString(QUrl::FullyEncoded)));
  else if (url.scheme() == "lesson")
    emit lessonWanted(&lessonNamed(url.path()));
  else if (url.scheme() == "https")
    QDesktopServices::openUrl(url);
}

void TextPane::resizeEvent(QResizeEvent* /*event*/) {
  fillButton()->move(width() - 30, 8);
}

}  // namespace spindrift
