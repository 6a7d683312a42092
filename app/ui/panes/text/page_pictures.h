#pragma once

#include <QHash>
#include <QImage>
#include <QTimer>
#include <QUrl>

#include "lessons/course/lab/batch.h"
#include "lessons/course/pages/page.h"

namespace spindrift {

// The pictures of a page. Their sizes are known at once; they are decoded one by one on another thread, no
// wider than they can be shown.
class PagePictures : public QObject {
  Q_OBJECT

 public:
  explicit PagePictures(QObject* parent);
  void load(const Page& page, int widest);
  void wait();

  // Empty for one that cannot be shown.
  QSize extentOf(const QUrl& name) const;
  // Null until it has been decoded.
  QImage imageOf(const QUrl& name) const;
  // Those found so far.
  std::vector<Fault> faults() const;

 signals:
  void decoded();

 private:
  struct Picture {
    QString path;
    int line = 0;
    QSize size;
    QImage image;
    QString fault;
  };
  const Picture* named(const QUrl& name) const;
  void collect();

  std::vector<Picture> pictures_;
  QHash<QUrl, int> places_;
  // The first so many are no longer the other thread's.
  int ready_ = 0;
  QTimer poll_;
  std::optional<Batch> decoding_;
};

}  // namespace spindrift
