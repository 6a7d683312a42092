#include "app/session/whereabouts.h"

#include <QFile>

#include "lessons/chapters/catalog.h"
#include "lessons/course/files/experiment_file.h"
#include "lessons/course/input/packed.h"
#include "lessons/course/input/text_file.h"
#include "lessons/course/marks/handed_in.h"
#include "lessons/course/pages/marking.h"
#include "lessons/course/pages/unit.h"
#include "lessons/kit/input_error.h"

namespace spindrift {

Whereabouts::Whereabouts(Player& player, ProgressKeeper& progress, Site* site)
    : player_(player), progress_(progress), navigator_(player, site) {
  connect(&navigator_, &Navigator::pageWanted, this,
          [this](const std::shared_ptr<const Page>& page) { page ? openPage(page) : open(nullptr); });
  connect(&navigator_, &Navigator::experimentWanted, this,
          [this](const Experiment& run) { openExperiment(run); });
  connect(&navigator_, &Navigator::explained, this, &Whereabouts::explained);
  connect(&navigator_, &Navigator::refused, this, &Whereabouts::refused);
  connect(&watcher_, &PageWatcher::saved, this, &Whereabouts::reload);
}

bool Whereabouts::attempt(const std::function<void()>& going) {
  try {
    emit attempting();
    going();
    return true;
  } catch (const std::runtime_error& error) {
    emit refused(error.what());
    return false;
  }
}

void Whereabouts::open(const Lesson* lesson) {
  if (lesson != nullptr) return openPage(builtInPage(*lesson));
  player_.clock().setPlaying(false);
  progress_.flush();
  arrive(false);
}

void Whereabouts::openPage(std::shared_ptr<const Page> page) {
  auto [sliders, work] = progress_.leftOn(*page);
  player_.open(std::move(page), sliders, std::move(work));
  arrive(true);
}

void Whereabouts::openExperiment(const Experiment& experiment, Asker asker) {
  const bool sameLesson = lesson() == experiment.lesson;
  const bool stays = sameLesson && (asker == Asker::Page || player_.page().admits(experiment));
  const auto page = stays ? player_.sharedPage() : builtInPage(*experiment.lesson);
  player_.open(page, experiment, progress_.leftOn(*page).work);
  arrive(true);
  if (sameLesson && !stays)
    emit explained(
        tr("That experiment changes what the teacher's page has locked, so it has opened in the lesson "
           "itself."));
}

void Whereabouts::openFile(const QString& path, Asker asker) {
  if (navigator_.goToCopy(path)) return;
  const bool opened = attempt([&] {
    if (isUnit(path)) return openUnit(path);
    if (isReportFile(path)) return openReport(path);
    isPageFile(path) ? openPage(readShowablePage(path)) : openExperiment(readExperiment(path), asker);
  });
  if (opened) progress_.noteRecent(path);
}

void Whereabouts::openUnit(const QString& path) {
  const QStringList pages = unitIn(path).pages;
  openPage(
      readShowablePage(pages.contains(progress_.stored().place) ? progress_.stored().place : pages.front()));
}

// A teacher's page comes with it, so that work is kept apart from any other. A lesson's own has only one
// place for answers, which must not take in a stranger's.
void Whereabouts::openReport(const QString& path) {
  const Experiment run = readExperiment(path);
  const QString html = readTextFile(path, largestArchive);
  if (partOfReport("answers", html).isNull()) return openExperiment(run);
  const HandedIn report = handedInBy(html);
  const auto page = report.file.isEmpty() ? builtInPage(*run.lesson) : pageInReport(path, report);
  const QString& mine = progress_.stored().name;
  const bool foreign =
      page->path.isEmpty() && !mine.isEmpty() && mine.compare(report.name, Qt::CaseInsensitive) != 0;
  player_.open(page, run, progress_.leftOn(*page).work);
  if (!foreign)
    player_.desk().change([&](Work& work) {
      for (const HandedIn::Item& item : report.items)
        if (item.answer != Answer()) work.answers[item.id] = joined(work.answers[item.id], item.answer);
    });
  player_.reload(page);
  arrive(true);
  if (foreign)
    emit explained(tr("This is the run of %1. Their answers are in the report, and yours are as they were.")
                       .arg(elided(report.name, 60)));
}

void Whereabouts::openText(const QString& text) {
  if (isAddress(text)) return navigator_.go(text, Site::Step::Forward);
  attempt([&] {
    try {
      openExperiment(parseExperiment(text));
    } catch (const InputError& error) {
      throw InputError(tr("cannot open that text: %1").arg(error.message()));
    }
  });
}

void Whereabouts::reload(const QString& path) {
  attempt([&] {
    try {
      player_.reload(readShowablePage(path));
    } catch (const InputError& error) {
      throw InputError(tr("the page stays as it was: %1").arg(error.message()));
    }
    emit moved();
  });
}

void Whereabouts::resume() {
  const QString place = progress_.stored().place;
  const auto known = std::ranges::find(course(), place.toStdString(), &Lesson::id);
  if (known != course().end()) return open(*known);
  if (isPageFile(place) && (QFile::exists(place) || !holderOf(place).isEmpty())) openFile(place);
}

void Whereabouts::arrive(bool onLesson) {
  onLesson_ = onLesson;
  if (player_.graphics() != nullptr && !player_.graphics()->edits().empty()) player_.editLook({});
  navigator_.arrived(onLesson ? &player_.page() : nullptr);
  watcher_.watch(onLesson && holderOf(player_.page().path).isEmpty() ? player_.page().path : QString());
  unit_ = unitAround(player_.page());
  progress_.update([&](StoredProgress& progress) {
    progress.place = onLesson ? player_.page().key() : QString();
    if (onLesson && player_.page().path.isEmpty()) progress.lastLesson = progress.place;
  });
  emit moved();
}

void Whereabouts::showPlayer() {
  onLesson_ = true;
  emit moved();
}

// The contents come before the first lesson.
void Whereabouts::turn(int pages) {
  if (onLesson_ && !player_.page().path.isEmpty()) {
    const QString next = unit_.value(unit_.indexOf(player_.page().path) + pages);
    if (!next.isEmpty() && !navigator_.goToCopy(next)) attempt([&] { openPage(readShowablePage(next)); });
    return;
  }
  const Lesson* next = onLesson_ ? lessonAfter(*lesson(), pages) : pages > 0 ? course().front() : nullptr;
  if (next != nullptr || pages < 0) open(next);
}

}  // namespace spindrift
