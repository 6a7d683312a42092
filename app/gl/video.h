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

  // MP4 is H.264 in the colours of BT.709. It plays at 60 pictures a second, and its sides are padded to even
  // numbers. GIF cannot pass 50.
  VideoWriter(QString path, QSize size);
  ~VideoWriter();
  void add(const QImage& picture);
  // Each waits at most this long, or with -1 for as long as it takes. The first is true once there is room
  // for another picture, and the second once the file is in its place.
  bool caughtUp(int milliseconds);
  bool finish(int milliseconds);

 private:
  [[noreturn]] void fail();

  bool gif_;
  QString path_;
  QTemporaryFile partial_;
  QProcess ffmpeg_;
};

}  // namespace spindrift
