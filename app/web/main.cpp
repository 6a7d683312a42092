// The program in a browser. The browser has the event loop, so main() sets everything up and returns.

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QSettings>

#include "app/web/bridge.h"
#include "app/web/browser_site.h"
#include "app/web/browser_storage.h"
#include "app/web/probe.h"

namespace spindrift {
namespace {

void keepSettingsIn(BrowserStorage& storage) {
  QApplication::setOrganizationName("Spindrift");
  QApplication::setApplicationName("Spindrift");
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, BrowserStorage::storedFolder);
  storage.fetch(QSettings().fileName());
}

// Qt's own way loses the line breaks of what is pasted into an editor, and copies text as a web page.
void shareClipboard(MainWindow& window) {
  QClipboard* clipboard = QApplication::clipboard();
  QObject::connect(clipboard, &QClipboard::dataChanged,
                   [clipboard] { askBrowser("writeClipboard", {clipboard->text()}); });
  answerBrowser("paste", [&window, clipboard](const QJsonValue& text) {
    clipboard->setText(text.toString());
    QKeyEvent keys(QEvent::KeyPress, Qt::Key_V, Qt::ControlModifier);
    return QApplication::sendEvent(
        QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &window, &keys);
  });
}

void followBrowser(MainWindow& window) {
  answerBrowser("go", [&window](const QJsonValue& address) {
    window.whereabouts().navigator().go(address.toString(), Site::Step::InPlace);
    return QJsonValue();
  });
  answerBrowser("leave", [&window](const QJsonValue&) {
    window.storeProgress();
    return QJsonValue();
  });
  answerBrowser("fillScreen", [&window](const QJsonValue& on) {
    window.setFullScreen(on.toBool());
    return QJsonValue();
  });
  answerBrowser("open", [&window](const QJsonValue& path) {
    window.whereabouts().openFile(path.toString());
    return QJsonValue();
  });
  QObject::connect(&window, &QWidget::windowTitleChanged,
                   [](const QString& title) { askBrowser("setTitle", {title}); });
}

void startInBrowser() {
  static BrowserStorage storage;
  static BrowserSite site;
  fileMirror = &storage;
  keepSettingsIn(storage);
  for (const QFileInfo& font : QDir(":/web/fonts").entryInfoList())
    QFontDatabase::addApplicationFont(font.filePath());
  const Language* chosen = Preferences::stored().language;
  useLanguage(chosen != nullptr ? *chosen : systemLanguage());

  static const std::unique_ptr<Graphics> graphics = Graphics::create();
  static MainWindow window(graphics.get(), BrowserStorage::storedFolder, &site);
  shareClipboard(window);
  followBrowser(window);
  answerProbes(window);
  window.setWindowFlag(Qt::FramelessWindowHint);
  const QString address = askBrowser("fragment").toString();
  address.isEmpty() ? window.whereabouts().resume()
                    : window.whereabouts().navigator().go(address, Site::Step::InPlace);
  if (address.isEmpty() && window.lesson() == nullptr) window.whereabouts().open(nullptr);
  window.showMaximized();
  window.activateWindow();
}

}  // namespace
}  // namespace spindrift

int main(int argc, char** argv) {
  static int count = argc;
  static const QApplication application(count, argv);
  spindrift::startInBrowser();
}
