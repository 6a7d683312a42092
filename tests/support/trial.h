#pragma once

#include <QTest>

#include "core/sim/timeline.h"
#include "lessons/kit/lesson.h"

namespace spindrift {

// A run of a lesson, set up in the syntax of a page's links, and read by name.
class Trial {
 public:
  // Such as Trial("springs/chain", "friction=0&do=10:kick:7,8"). Without `gpu`, the CPU steps.
  explicit Trial(const QString& lesson, const QString& items = {}, GpuPort* gpu = nullptr,
                 const std::map<std::string, Table>& loads = {});
  // What the link with these words on the lesson's page sets up, from the defaults.
  static Trial following(const QString& lesson, const QString& words, GpuPort* gpu = nullptr);

  // These throw if the run blows up before `frame`. Events of that frame are not yet applied.
  double at(Frame frame, const std::string& series);
  std::vector<double> over(Frame from, Frame to, const std::string& series);
  // These include the events of that frame.
  Table field(Frame frame, const std::string& id);
  const Simulation& state(Frame frame);

  std::optional<Frame> blowUpWithin(Frame frames);
  const Lesson& lesson() const { return *lesson_; }
  Timeline& timeline() { return *timeline_; }

 private:
  const Lesson* lesson_;
  std::unique_ptr<Timeline> timeline_;
};

// The page's Markdown, without the exercises and quotes.
QString pageOf(const Lesson& lesson);

// Empty if the page holds `words`, and `measured` rounds to the first number in them. Otherwise, why not.
QString misquote(const QString& lesson, const QString& words, double measured);

}  // namespace spindrift

#define QUOTES(lesson, words, measured)                               \
  do {                                                                \
    const QString why = spindrift::misquote(lesson, words, measured); \
    QVERIFY2(why.isEmpty(), qPrintable(why));                         \
  } while (false)

#define VERIFY_NEAR(actual, expected, tolerance)                                                            \
  do {                                                                                                      \
    const double got = (actual);                                                                            \
    const double wanted = (expected);                                                                       \
    QVERIFY2(                                                                                               \
        std::abs(got - wanted) <= (tolerance),                                                              \
        qPrintable(QString("%1 is %2, not %3").arg(#actual).arg(got, 0, 'g', 14).arg(wanted, 0, 'g', 14))); \
  } while (false)
