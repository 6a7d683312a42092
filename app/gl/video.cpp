#include "app/gl/video.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <QtEndian>
#include <stdexcept>

#include "app/gl/leftovers.h"
#include "lessons/course/files/output.h"
#include "lessons/kit/phrase.h"

namespace spindrift {
namespace {

bool isWholeGif(QFile& film) {
  return film.read(4) == "GIF8" && film.seek(film.size() - 1) && film.read(1) == ";";
}

// Boxes from end to end, each beginning with its size and its name, and among them the index and the
// pictures.
bool isWholeMp4(QFile& film) {
  QByteArrayList names;
  for (qint64 at = 0, size = 0; at < film.size(); at += size) {
    const QByteArray head = film.seek(at) ? film.read(16).leftJustified(16, '\0') : QByteArray(16, '\0');
    size = qFromBigEndian<quint32>(head.constData());
    if (size == 1) size = qFromBigEndian<qint64>(head.constData() + 8);
    if (size < 8 || size > film.size() - at) return false;
    names << head.mid(4, 4);
  }
  return names.contains("moov") && names.contains("mdat");
}

}  // namespace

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
VideoWriter::VideoWriter(QString path, QSize size)
    : gif_(path.endsWith(".gif", Qt::CaseInsensitive)), path_(std::move(path)) {
  if (!partial_.open()) throw std::runtime_error(partial_.errorString().toStdString());
  // A palette for each picture, since one for them all would hold the whole film in memory.
  const QString output =
      gif_ ? "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer -f gif"
           : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv -c:v libx264 "
             "-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
             "-crf 18 -movflags +faststart -f mp4";
  const QString options =
      QString("-y -loglevel error -f rawvideo -pix_fmt rgb0 -s %1x%2 -framerate %3 -i - %4")
          .arg(size.width())
          .arg(size.height())
          .arg(gif_ ? 50 : 60)
          .arg(output);
  ffmpeg_.start(program(), options.split(' ') << "file:" + partial_.fileName());
  if (!ffmpeg_.waitForStarted()) fail();
  removeIfTerminated(partial_.fileName(), ffmpeg_.processId());
}

VideoWriter::~VideoWriter() {
  ffmpeg_.kill();
  ffmpeg_.waitForFinished();
  removeIfTerminated({}, 0);
}

void VideoWriter::add(const QImage& picture) {
  const QImage bytes = picture.convertToFormat(QImage::Format_RGBX8888);
  if (ffmpeg_.state() != QProcess::Running) fail();
  ffmpeg_.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
}

bool VideoWriter::caughtUp(int milliseconds) {
  for (const QDeadlineTimer deadline(milliseconds); ffmpeg_.bytesToWrite() > 0 && !deadline.hasExpired();)
    if (!ffmpeg_.waitForBytesWritten(static_cast<int>(deadline.remainingTime())) &&
        ffmpeg_.error() != QProcess::Timedout)
      fail();
  return ffmpeg_.bytesToWrite() == 0;
}

bool VideoWriter::finish(int milliseconds) {
  if (!caughtUp(milliseconds)) return false;
  ffmpeg_.closeWriteChannel();
  ffmpeg_.waitForFinished(milliseconds);
  if (ffmpeg_.state() != QProcess::NotRunning) return false;
  // From now on its number may be another program's.
  removeIfTerminated(partial_.fileName(), 0);
  if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0) fail();
  QFile film(partial_.fileName());
  if (!film.open(QIODevice::ReadOnly) || !(gif_ ? isWholeGif(film) : isWholeMp4(film)))
    throw std::runtime_error(Phrase("ffmpeg ended without writing a whole video").text().toStdString());
  film.seek(0);
  writeFile(path_, film);
  return true;
}

void VideoWriter::fail() {
  ffmpeg_.waitForFinished(300);
  const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).simplified().left(300);
  if (said.contains("libx264") && said.contains("encoder", Qt::CaseInsensitive) && !said.contains('['))
    throw std::runtime_error(
        Phrase(
            "this ffmpeg lacks libx264, which makes the H.264 that browsers play; install one that has it, "
            "or choose GIF")
            .text()
            .toStdString());
  throw std::runtime_error(
      Phrase("ffmpeg failed: %1").text().arg(said.isEmpty() ? ffmpeg_.errorString() : said).toStdString());
}

}  // namespace spindrift
