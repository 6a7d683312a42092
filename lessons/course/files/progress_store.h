#pragma once

#include <QJsonObject>
#include <functional>

#include "lessons/course/files/progress.h"

namespace spindrift {

// progress.json in a folder. Nothing here throws: trouble becomes a notice, and the work goes on in memory.
class ProgressStore {
 public:
  // The platform's place for such things.
  static QString usualFolder();

  // With no folder, nothing is stored.
  explicit ProgressStore(QString folder);
  // Tries once more to write what a full disk refused.
  ~ProgressStore();
  Q_DISABLE_COPY_MOVE(ProgressStore)

  const StoredProgress& stored() const { return stored_; }
  // Reads the file again first, so that a second running copy's work is kept, and replaces it atomically.
  void update(const std::function<void(StoredProgress&)>& change);
  // Each is given once.
  QString takeNotice() { return std::exchange(notice_, {}); }

 private:
  void read();
  void setAside();
  void write();
  void noteUnsaved(const QString& why);

  QString folder_;
  StoredProgress stored_;
  // What the file held when it was last read or written.
  QJsonObject seen_;
  QString notice_;
  // The file is not ours to replace.
  bool readOnly_ = false;
  // The file lacks changes that are in memory.
  bool unsaved_ = false;
};

}  // namespace spindrift
