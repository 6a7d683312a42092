#pragma once

#include <QImage>
#include <QProcess>
#include <QTemporaryFile>

namespace spindrift {

// Pipes pictures to ffmpeg. The file appears only when it is whole. Everything here throws if that fails.
class VideoWriter {
 public:
  // An hour's worth.
  static constexpr int mostPictures = 216'000;

  static bool isVideo(const QString& path);
  // Says how to get ffmpeg, if it is missing.
  static QString program();

  // MP4 plays at 60 pictures a second, and its sides are padded to even numbers. GIF cannot pass 50.
  VideoWriter(QString path, QSize size);
  ~VideoWriter();
  void add(const QImage& picture);
  void finish();

 private:
  [[noreturn]] void fail();

  QString path_;
  QTemporaryFile partial_;
  QProcess ffmpeg_;
};

}  // namespace spindrift
