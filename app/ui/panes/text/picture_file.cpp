#include "app/ui/panes/text/picture_file.h"

#include <QFileInfo>
#include <QImageReader>
#include <cmath>

#include "lessons/kit/input_error.h"
#include "lessons/kit/phrase.h"

namespace spindrift {
namespace {

constexpr int mostMebibytes = 16;
constexpr int mostMegapixels = 64;
// However long it is, once it has been made to fit.
constexpr double mostPixelsKept = 4e6;

class PictureReader {
 public:
  explicit PictureReader(const QString& path) : file_(path) {
    // Qt's own limit would refuse a camera's picture. A pixel of a deep PNG takes eight bytes.
    static const bool allowed = (QImageReader::setAllocationLimit(8 * mostMegapixels), true);
    Q_UNUSED(allowed)
    if (file_.size() > qint64{mostMebibytes} << 20)
      refuse(Phrase("it is larger than the limit of %1 MiB").text().arg(mostMebibytes));
    if (!file_.open(QIODevice::ReadOnly)) refuse(file_.errorString());
    reader_.setAutoDetectImageFormat(false);
    reader_.setAutoTransform(true);
    for (const char* format : {"png", "jpeg", "gif"}) {
      file_.seek(0);
      reader_.setDevice(&file_);
      reader_.setFormat(format);
      if (reader_.canRead()) break;
    }
    stored_ = reader_.canRead() ? reader_.size() : QSize();
    if (stored_.isEmpty()) refuse(Phrase("it is not a PNG, JPEG or GIF inside").text());
    if (double(stored_.width()) * stored_.height() > mostMegapixels * 1e6)
      refuse(Phrase("it has more than the limit of %1 million pixels").text().arg(mostMegapixels));
  }

  QSize size() const {
    return reader_.transformation().testFlag(QImageIOHandler::TransformationRotate90) ? stored_.transposed()
                                                                                      : stored_;
  }

  QImage read(int width) {
    const double share = std::min({1.0, double(width) / size().width(),
                                   std::sqrt(mostPixelsKept / stored_.width() / stored_.height())});
    if (share < 1) reader_.setScaledSize((stored_ * share).expandedTo({1, 1}));
    // Smoothly.
    reader_.setQuality(100);
    QImage picture = reader_.read();
    if (picture.isNull()) refuse(Phrase("it is damaged, or cut short").text());
    return picture;
  }

 private:
  [[noreturn]] void refuse(const QString& why) const {
    throw InputError(
        Phrase("the picture %1 cannot be shown: %2").text().arg(quoted(QFileInfo(file_).fileName()), why));
  }

  QFile file_;
  QImageReader reader_;
  QSize stored_;
};

}  // namespace

QSize sizeOfPicture(const QString& path) {
  return PictureReader(path).size();
}

QImage readPicture(const QString& path, int width) {
  return PictureReader(path).read(width);
}

void tryPicture(const QString& path) {
  readPicture(path, 680);
}

}  // namespace spindrift
