#include "app/ui/text/text_pane.h"

#include <QDesktopServices>

#include "app/ui/text/page_browser.h"
#include "lessons/catalog.h"
#include "lessons/sources.h"

namespace spindrift {

TextPane::TextPane(Player& player) : Pane("textPane"), player_(player), browser_(new PageBrowser) {
  setMinimumWidth(280);
  makeLayout<QVBoxLayout>(this, {}, 0)->addWidget(browser_);
  fillButton()->raise();
  connect(browser_, &QTextBrowser::anchorClicked, this, &TextPane::follow);
  connect(&player, &Player::lessonOpened, this, &TextPane::showLesson);
  showLesson();
}

void TextPane::showLesson() {
  QString page = pageOf(player_.lesson());
  if (const Lesson* next = lessonAfter(player_.lesson()))
    page += QString("\n\n[%1](lesson:%2)\n")
                .arg(tr("Next: %1 ›").arg(titleOf(*next)), QString::fromStdString(next->id));
  browser_->showPage(page);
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
