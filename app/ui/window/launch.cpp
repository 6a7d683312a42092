#include "app/ui/window/launch.h"

#include <QApplication>

#include "app/ui/panes/text/page_pictures.h"
#include "app/ui/window/main_window.h"
#include "app/ui/window/window_place.h"
#include "lessons/course/input/packed.h"
#include "lessons/course/pages/unit.h"

namespace spindrift {

void showWindowUntilClosed(Graphics* graphics, const Opening& opening) {
  if (const Language* chosen = Preferences::stored().language;
      chosen != nullptr && opening.language == nullptr)
    useLanguage(*chosen);
  MainWindow window(graphics, ProgressStore::usualFolder());
  keepPlace(window);
  if (opening.paused) window.openPagesPaused();
  if (isReportFile(opening.file) || (!opening.file.isEmpty() && isUnit(opening.file)))
    window.whereabouts().openFile(opening.file);
  else if (opening.experiment != nullptr)
    window.whereabouts().openExperiment(*opening.experiment);
  else if (!opening.page)
    window.whereabouts().resume();
  else if (opening.page->path.isEmpty())
    window.whereabouts().open(opening.page->lesson);
  else
    window.whereabouts().openPage(opening.page);
  if (!opening.file.isEmpty()) window.noteRecent(opening.file);
  window.show();
  // Without a window manager nothing else would give it the keyboard.
  window.activateWindow();
  QApplication::exec();
}

QImage pictureOfPage(Graphics* graphics, std::shared_ptr<const Page> page, std::unique_ptr<Timeline> timeline,
                     QSize size) {
  MainWindow window(graphics);
  window.setAttribute(Qt::WA_DontShowOnScreen);
  window.player().adopt(std::move(page), std::move(timeline));
  window.whereabouts().showPlayer();
  window.resize(size);
  window.show();
  window.findChild<PagePictures*>()->wait();
  // Layouts settle, and then the plots fill.
  for (int pass = 0; pass < 4; ++pass) QApplication::processEvents();
  const QImage picture = window.grab().toImage().convertToFormat(QImage::Format_RGB32);
  // The window has a least size, and a screen may have more pixels than points.
  return picture.size() == size ? picture
                                : picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace spindrift
