#include "app/session/page_watcher.h"

#include <QFileInfo>

#include "lessons/course/pages/page.h"

namespace spindrift {
namespace {

QByteArray contentsOf(const QString& path) {
  QFile file(path);
  return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(largestPage + 1)
                                                                    : QByteArray();
}

}  // namespace

PageWatcher::PageWatcher() {
  settled_.setSingleShot(true);
  settled_.setInterval(120);
  connect(&settled_, &QTimer::timeout, this, &PageWatcher::look);
  for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
    connect(&watcher_, changed, &settled_, qOverload<>(&QTimer::start));
}

void PageWatcher::watch(const QString& path) {
  if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
    watcher_.removePaths(watched);
  path_ = path;
  contents_ = contentsOf(path);
  if (!path.isEmpty()) watcher_.addPaths({path, QFileInfo(path).path()});
}

void PageWatcher::look() {
  // An empty or absent file is most likely half way through being saved.
  if (const QByteArray now = contentsOf(path_); now.isEmpty() || now == contents_) {
    if (!now.isEmpty() && watcher_.files().isEmpty()) watcher_.addPath(path_);
    return;
  }
  watch(QString(path_));
  emit saved(path_);
}

}  // namespace spindrift
