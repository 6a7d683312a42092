#include "lessons/pages/page_check.h"

#include <QRegularExpression>
#include <QUrl>

#include "lessons/catalog.h"
#include "lessons/input/input_error.h"
#include "lessons/input/numbers.h"
#include "lessons/lab/batch.h"
#include "lessons/page_markup.h"
#include "lessons/pages/grading.h"

namespace spindrift {
namespace {

// Past a link's last scripted frame.
constexpr Frame framesWatched = 120;

[[noreturn]] void refuse(const QString& why) {
  throw InputError(why);
}

void checkTarget(const Page& page, const PageLink& link) {
  const QString rest = link.url.section(':', 1);
  const QString name = QUrl::fromPercentEncoding(link.url.toUtf8());
  if (link.url.contains(' ')) refuse(Phrase("a link's address may hold no space; write %20").text());
  if (link.image) {
    static const QRegularExpression picture(R"(\.(png|jpe?g|gif)$)",
                                            QRegularExpression::CaseInsensitiveOption);
    if (!page.fileNamed(name).contains(picture))
      refuse(Phrase("%1 is not a PNG, JPEG or GIF picture").text().arg(quoted(name)));
  } else if (isSceneLink(link.url)) {
    page.link(link.url);
  } else if (link.url.startsWith("lesson:")) {
    lessonNamed(rest);
  } else if (link.url.startsWith("term:")) {
    if (!inkNamed(rest)) refuse(Phrase("unknown colour %1").text().arg(quoted(rest)));
  } else if (!link.url.startsWith("https://") && !link.url.startsWith("http://")) {
    if (link.url.contains(':'))
      refuse(Phrase("%1 is no kind of link that a page may have").text().arg(quoted(link.url)));
    if (const QString file = page.fileNamed(name);
        !isPageFile(file) && !file.endsWith(".spindrift", Qt::CaseInsensitive))
      refuse(Phrase("a link can open only a page or an experiment, not %1").text().arg(quoted(name)));
  }
}

// In any language, since a page is judged alike wherever it is checked.
bool invitesBreaking(const QString& heading) {
  const Phrase word = "break";
  return std::ranges::any_of(languages(), [&](const Language& one) {
    return heading.contains(one.phrase(word.english()), Qt::CaseInsensitive);
  });
}

QString runLink(const Page& page, const PageLink& link, const Carrying& carryOn) {
  const SceneLink scene = page.link(link.url);
  const Frame scripted = std::max({scene.skipTo.value_or(0), scene.pauseAt.value_or(0),
                                   scene.events.empty() ? 0 : scene.events.back().frame});
  if (scripted > mostMeasuredFrames)
    refuse(Phrase("a link may script at most %1 frames").text().arg(mostMeasuredFrames));
  const Experiment run =
      page.experiment(link.url.section(':', 1), scripted + (scene.pauseAt ? 0 : framesWatched));
  const auto outcome = measureRun(run, {}, carryOn);
  if (outcome && outcome->blowUp && !invitesBreaking(link.heading))
    refuse(
        Phrase(
            "this link blows up at frame %1; if it should, put it under a heading such as \"Break it\". %2")
            .text()
            .arg(QString::number(*outcome->blowUp), outcome->reason));
  return {};
}

QString runExercise(const Page& page, const Exercise& exercise, const Carrying& carryOn) {
  if (exercise.kind == Exercise::Kind::Write) return {};
  showMeLink(page, exercise);
  const Finding found = findOut(page, exercise.reading, exercise.change, carryOn).value_or(Finding());
  const QString said =
      QString::fromStdString(exercise.id) +
      filledIn(exercise.change.isEmpty() ? ": x = {x}" : ": x = {after}/{before} = {x}", found);
  if (exercise.kind == Exercise::Kind::Measure) {
    if (!std::isfinite(found.x)) refuse(Phrase("%1, so there is no answer").text().arg(said));
    return said;
  }
  if (exercise.kind == Exercise::Kind::Goal) {
    const Finding solved = tryGoal(page, exercise, exercise.solution, carryOn).value_or(Finding());
    if (holds(exercise.goal, found.x))
      refuse(Phrase("%1, so the goal is met before anything is changed").text().arg(said));
    const QString both = said + filledIn(Phrase(" at first, and {x} with the solution").text(), solved);
    if (!holds(exercise.goal, solved.x)) refuse(Phrase("%1, which misses the goal").text().arg(both));
    return both;
  }
  QStringList right;
  for (const Exercise::Option& option : exercise.options)
    if (holds(option.when, found.x)) right << quoted(option.text);
  if (right.size() != 1)
    refuse(Phrase("%1, for which %2 choices are right, not one")
               .text()
               .arg(said, QString::number(right.size())));
  return Phrase("%1, so the answer is %2").text().arg(said, right.front());
}

QString runQuote(const Page& page, const Quote& quote, const Carrying& carryOn) {
  if (!page.prose.simplified().contains(quote.words.simplified()))
    refuse(Phrase("the page does not say %1").text().arg(quoted(quote.words)));
  const double measured = findOut(page, quote.reading, quote.change, carryOn).value_or(Finding()).x;
  if (const QString why = disagreement(quote.words, measured); !why.isEmpty()) refuse(why);
  return Phrase("%1: measured %2").text().arg(quoted(quote.words), shortNumber(measured, 6));
}

struct Task {
  int page;
  int line;
  std::function<QString(const Carrying&)> run;
  QString said;
  bool failed = false;
};

}  // namespace

QString disagreement(const QString& words, double measured) {
  static const QRegularExpression number(R"([−-]?\d+(?:,\d{3})*(?:\.(\d+))?)");
  const auto match = number.match(words);
  const double said = match.captured().replace("−", "-").remove(',').toDouble();
  const double halfDigit = 0.5 * std::pow(10, -double(match.capturedLength(1)));
  if (match.hasMatch() && std::abs(measured - said) <= halfDigit) return {};
  return Phrase("the page says %1, but %2 was measured")
      .text()
      .arg(quoted(words), QString::number(measured, 'g', 8));
}

std::vector<Fault> staticFaults(const Page& page) {
  std::vector<Fault> faults = page.faults;
  if (page.lesson == nullptr) return faults;
  for (const PageLink& link : linksIn(page.prose)) {
    try {
      checkTarget(page, link);
    } catch (const InputError& error) {
      faults.push_back({link.line, error.message()});
    }
  }
  for (const auto& [line, tex] : unreadableTexIn(page.prose))
    faults.push_back(
        {line,
         Phrase(tex.startsWith('$') ? "%1 would be shown as it is typed; an equation stands between $$ and $$"
                                    : "an equation here cannot show %1")
             .text()
             .arg(quoted(tex))});
  static const QRegularExpression blank(R"(\{(?!(?:x|before|after)\})\w+\})");
  for (const Exercise& exercise : page.exercises) {
    QString said = exercise.explanation;
    for (const Exercise::Option& option : exercise.options) said += option.reply;
    if (const auto match = blank.match(said); match.hasMatch())
      faults.push_back({exercise.line, Phrase("%1 would not be filled in; write {x}, {before} or {after}")
                                           .text()
                                           .arg(quoted(match.captured()))});
  }
  std::ranges::stable_sort(faults, {}, &Fault::line);
  return faults;
}

std::vector<PageReport> checkPages(std::span<const std::shared_ptr<const Page>> pages, int threads,
                                   const std::function<void(double)>& progress) {
  std::vector<PageReport> reports;
  std::vector<Task> tasks;
  for (int i = 0; i < sizeOf(pages); ++i) {
    const Page& page = *pages[i];
    PageReport& report = reports.emplace_back(PageReport{staticFaults(page)});
    if (page.lesson == nullptr) continue;
    for (const PageLink& link : linksIn(page.prose)) {
      if (!isSceneLink(link.url) || std::ranges::binary_search(report.faults, link.line, {}, &Fault::line))
        continue;
      ++report.links;
      tasks.push_back({i, link.line, std::bind_front(runLink, std::cref(page), link)});
    }
    for (const Exercise& exercise : page.exercises)
      tasks.push_back({i, exercise.line, std::bind_front(runExercise, std::cref(page), std::cref(exercise))});
    for (const Quote& quote : page.quotes)
      tasks.push_back({i, quote.line, std::bind_front(runQuote, std::cref(page), std::cref(quote))});
  }
  const auto job = [&](int index, const Carrying& carryOn) {
    Task& task = tasks[index];
    try {
      task.said = task.run(carryOn);
    } catch (const InputError& error) {
      task.said = error.message();
      task.failed = true;
    }
  };
  for (Batch batch(sizeOf(tasks), job, threads); !batch.waitFor(100);)
    if (progress) progress(double(batch.finished()) / batch.count());
  for (const Task& task : tasks)
    if (!task.said.isEmpty())
      (task.failed ? reports[task.page].faults : reports[task.page].findings)
          .push_back({task.line, task.said});
  for (PageReport& report : reports) std::ranges::stable_sort(report.faults, {}, &Fault::line);
  return reports;
}

}  // namespace spindrift
