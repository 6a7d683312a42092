#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace spindrift {

// Tells when a file has been saved with new contents, also by editors that write another and rename it.
class PageWatcher : public QObject {
  Q_OBJECT

 public:
  PageWatcher();
  // Empty: nothing.
  void watch(const QString& path);

 signals:
  void saved(const QString& path);

 private:
  void look();

  QFileSystemWatcher watcher_;
  QTimer settled_;
  QString path_;
  QByteArray contents_;
};

}  // namespace spindrift
