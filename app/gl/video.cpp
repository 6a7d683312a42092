#include "app/gl/video.h"

#include <QSaveFile>
#include <QStandardPaths>
#include <stdexcept>

#include "lessons/phrase.h"

namespace spindrift {

bool VideoWriter::isVideo(const QString& path) {
  return path.endsWith(".mp4", Qt::CaseInsensitive) || path.endsWith(".gif", Qt::CaseInsensitive);
}

QString VideoWriter::program() {
  QString found = QStandardPaths::findExecutable("ffmpeg");
  if (!found.isEmpty()) return found;
  throw std::runtime_error(
      Phrase(
          "MP4 and GIF need the program ffmpeg, which is not installed (package ffmpeg). PNG needs nothing")
          .text()
          .toStdString());
}

// ffmpeg is given only a name of our own, so nothing in the user's can be taken for an option or a protocol.
VideoWriter::VideoWriter(QString path, QSize size) : path_(std::move(path)) {
  const bool gif = path_.endsWith(".gif", Qt::CaseInsensitive);
  if (!partial_.open()) throw std::runtime_error(partial_.errorString().toStdString());
  // A palette for each picture, since one for them all would hold the whole film in memory.
  const QString output =
      gif ? "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer -f gif"
          : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p -crf 18 -movflags +faststart -f mp4";
  const QString options =
      QString("-y -loglevel error -f rawvideo -pix_fmt rgb0 -s %1x%2 -framerate %3 -i - %4")
          .arg(size.width())
          .arg(size.height())
          .arg(gif ? 50 : 60)
          .arg(output);
  ffmpeg_.start(program(), options.split(' ') << "file:" + partial_.fileName());
  if (!ffmpeg_.waitForStarted()) fail();
}

VideoWriter::~VideoWriter() {
  ffmpeg_.kill();
  ffmpeg_.waitForFinished();
}

void VideoWriter::add(const QImage& picture) {
  const QImage bytes = picture.convertToFormat(QImage::Format_RGBX8888);
  if (ffmpeg_.state() != QProcess::Running) fail();
  ffmpeg_.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
  while (ffmpeg_.bytesToWrite() > 0)
    if (!ffmpeg_.waitForBytesWritten(-1)) fail();
}

void VideoWriter::finish() {
  ffmpeg_.closeWriteChannel();
  ffmpeg_.waitForFinished(-1);
  if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0) fail();
  QSaveFile file(path_);
  bool written = file.open(QIODevice::WriteOnly);
  while (written && !partial_.atEnd()) written = file.write(partial_.read(1 << 20)) > 0;
  if (!written || !file.flush() || !file.commit())
    throw std::runtime_error(
        Phrase("cannot write '%1': %2").text().arg(path_, file.errorString()).toStdString());
}

void VideoWriter::fail() {
  ffmpeg_.waitForFinished(1000);
  const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).simplified().left(300);
  throw std::runtime_error(
      Phrase("ffmpeg failed: %1").text().arg(said.isEmpty() ? ffmpeg_.errorString() : said).toStdString());
}

}  // namespace spindrift
