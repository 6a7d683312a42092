#include "tests/support/trial.h"

#include "lessons/chapters/catalog.h"
#include "lessons/course/check/page_check.h"
#include "lessons/course/input/link.h"
#include "lessons/course/input/names.h"
#include "lessons/course/pages/outline.h"
#include "lessons/course/pages/page.h"
#include "lessons/kit/series.h"
#include "lessons/kit/sources.h"
#include "tests/support/start_run.h"

namespace spindrift {

Trial::Trial(const QString& lesson, const QString& items, GpuPort* gpu,
             const std::map<std::string, Table>& loads)
    : lesson_(&lessonNamed(lesson)) {
  const SceneLink link = parseSceneLink(*lesson_, "start:" + items);
  const std::vector<double> values = link.appliedTo(lesson_->defaults());
  auto start = startRun(*lesson_, gpu != nullptr ? values : onCpu(*lesson_, values), defaultSeed, gpu);
  for (const auto& [id, table] : loads) {
    const int index = indexOf(lesson_->fields, id).value();
    if (start->field(index).values.size() != table.values.size())
      throw std::logic_error("wrong shape for " + id);
    start->load(index, table);
  }
  timeline_ = std::make_unique<Timeline>(std::move(start));
  timeline_->record(link.events);
}

Trial Trial::following(const QString& lesson, const QString& words, GpuPort* gpu) {
  for (const PageLink& link : linksIn(pageOf(lessonNamed(lesson))))
    if (link.text == QString(words).remove('*') && isSceneLink(link.url))
      return Trial(lesson, link.url.section(':', 1), gpu);
  throw std::logic_error(QString("%1 has no link '%2'").arg(lesson, words).toStdString());
}

const Simulation& Trial::state(Frame frame) {
  timeline_->seek(frame);
  if (timeline_->frame() != frame)
    throw std::runtime_error(lesson_->id + " blew up at frame " + std::to_string(timeline_->frame() + 1));
  return timeline_->state();
}

double Trial::at(Frame frame, const std::string& series) {
  return over(frame, frame, series).front();
}

std::vector<double> Trial::over(Frame from, Frame to, const std::string& series) {
  const auto column = indexOf(seriesOf(*lesson_), series);
  if (!column) throw std::logic_error(lesson_->id + " has no series " + series);
  std::vector<double> values;
  for (Frame frame = from; frame <= to; ++frame) {
    if (frame > timeline_->head()) state(frame);
    timeline_->fillHistory(frame, frame);
    values.push_back(timeline_->history().row(frame)[*column]);
  }
  return values;
}

Table Trial::field(Frame frame, const std::string& id) {
  return state(frame).field(indexOf(lesson_->fields, id).value());
}

std::optional<Frame> Trial::blowUpWithin(Frame frames) {
  timeline_->seek(frames);
  return timeline_->blowUp();
}

QString pageOf(const Lesson& lesson) {
  return builtInPage(lesson)->text();
}

QString misquote(const QString& lesson, const QString& words, double measured) {
  if (!pageOf(lessonNamed(lesson)).simplified().contains(words))
    return QString("%1 does not say '%2'; measured %3").arg(lesson, words).arg(measured);
  return disagreement(words, measured);
}

}  // namespace spindrift
