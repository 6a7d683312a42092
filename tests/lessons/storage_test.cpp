#include <QTest>
#include <set>
#include <thread>

#include "core/math/random.h"
#include "lessons/course/files/progress_store.h"
#include "tests/support/bad_disk.h"
#include "tests/support/scratch.h"

using namespace spindrift;

namespace {

auto setting(const QString& page, const QString& parameter) {
  return [=](StoredProgress& progress) { progress.pages[page].parameters[parameter] = "1"; };
}

// As "page.parameter".
QStringList storedIn(const Scratch& folder) {
  const ProgressStore store(folder.path());
  QStringList all;
  for (const auto& [key, page] : store.stored().pages)
    for (const auto& [id, value] : page.parameters) all << key + '.' + id;
  return all;
}

QString failureToWrite(const QString& path, const std::string& bytes) {
  try {
    writeFile(path, bytes);
    return {};
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

}  // namespace

// A full disk, a read-only folder and a second running copy.
class StorageTest : public QObject {
  Q_OBJECT

 private slots:
  // A short file fits into Qt's buffer, so its failure comes only at the very end.
  void aFullDiskLeavesTheOldFileWhole() {
    for (const int size : {500, 500'000}) {
      const Scratch folder;
      const QString path = folder.write("a.csv", "old");
      QString failure;
      {
        const FullDisk full(100);
        failure = failureToWrite(path, std::string(size, 'x'));
      }
      VERIFY_HOLDS(failure, "cannot write '" + path);
      QCOMPARE(folder.read("a.csv"), "old");
      QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.csv"});
    }
  }

  void aReadOnlyFolderIsRefusedBeforeAnyWork() {
    const Scratch folder;
    const QString path = folder.write("a.csv", "old");
    const ReadOnlyFolder readOnly(folder.path());
    VERIFY_HOLDS(refusal([&] { checkWritable(path); }), "permission denied in its folder");
    VERIFY_HOLDS(refusal([&] { checkWritable(folder.filePath("new.csv")); }), "permission denied");
    QCOMPARE(refusal([&] { checkWritable("/dev/null"); }), "");
    VERIFY_HOLDS(failureToWrite(path, "new"), "cannot write");
    QCOMPARE(folder.read("a.csv"), "old");
  }

  void progressThatAFullDiskRefusedJoinsWhatWasStoredSince() {
    const Scratch folder;
    ProgressStore store(folder.path());
    store.update(setting("a", "kept"));
    store.update(setting("a", "reset"));
    {
      const FullDisk full(100);
      store.update(setting("a", "refused"));
      store.update([](StoredProgress& progress) { progress.pages["a"].parameters.erase("reset"); });
    }
    VERIFY_HOLDS(store.takeNotice(), "not being stored");
    QCOMPARE(storedIn(folder), (QStringList{"a.kept", "a.reset"}));
    ProgressStore(folder.path()).update(setting("a", "other"));
    store.update(setting("b", "later"));
    QCOMPARE(storedIn(folder), (QStringList{"a.kept", "a.other", "a.refused", "b.later"}));
  }

  void progressThatAReadOnlyFolderRefusedIsStoredAtTheEnd() {
    const Scratch folder;
    ProgressStore(folder.path()).update(setting("a", "kept"));
    {
      ProgressStore store(folder.path());
      const ReadOnlyFolder readOnly(folder.path());
      store.update(setting("a", "refused"));
      VERIFY_HOLDS(store.takeNotice(), "Permission denied");
      QCOMPARE(storedIn(folder), QStringList{"a.kept"});
    }
    QCOMPARE(storedIn(folder), (QStringList{"a.kept", "a.refused"}));
  }

  void copiesThatWriteAtOnceLoseNothing() {
    constexpr int changes = 25;
    const Scratch folder;
    const auto copy = [&](const char* page) {
      ProgressStore store(folder.path());
      for (int i = 0; i < changes; ++i) store.update(setting(page, QString::number(i)));
    };
    std::thread other(copy, "a");
    copy("b");
    other.join();
    QCOMPARE(storedIn(folder).size(), 2 * changes);
  }

  void anAnswerInOneCopyKeepsTheTableAndAnswersOfAnother() {
    Work opened;
    opened.answers["first"].attempts = {{"wrong", "", false}};
    opened.sweep.rows = {{1, qQNaN()}};
    Work stored = opened;
    stored.answers["first"].solved = true;
    stored.answers["seen"].solved = true;
    stored.tables.shown.rows = {{1, 2}};
    stored.sweep.rows = {{3, 4}};
    Work now = opened;
    now.answers["second"].solved = true;
    now.answers["seen"] = {};
    carryChanges(opened, now, stored);
    for (const char* id : {"first", "second", "seen"}) QVERIFY2(stored.answers[id].solved, id);
    QVERIFY(stored.tables.shown.rows.size() == 1 && stored.sweep.rows.at(0).y == 4);
    now.sweep.rows = {{5, 6}};
    carryChanges(opened, now, stored);
    QCOMPARE(stored.sweep.rows, now.sweep.rows);
  }

  // Each copy adds and removes rows of its own, in either of two tables, and stores after every change.
  void rowsFromTwoCopiesAllSurvive() {
    for (int seed = 0; seed < 30; ++seed) {
      Work stored;
      std::array<Work, 2> copies;
      std::set<double> expected;
      for (int turn = 0; turn < 20; ++turn) {
        Work& copy = copies.at(chance(seed, turn, 0) < 0.5 ? 0 : 1);
        const Work before = copy;
        copy.tables.turnTo({.across = chance(seed, turn, 1) < 0.7 ? "x" : "coupling"});
        if (auto& rows = copy.tables.shown.rows; rows.size() > 1 && chance(seed, turn, 2) < 0.3) {
          expected.erase(rows.front().x);
          rows.erase(rows.begin());
        } else {
          expected.insert(rows.emplace_back(turn, copy.tables.shown.across == "x" ? 1 : qQNaN()).x);
        }
        carryChanges(before, copy, stored);
      }
      std::multiset<double> found;
      for (const char* across : {"x", "coupling"}) {
        stored.tables.turnTo({.across = across});
        for (const glm::dvec2 row : stored.tables.shown.rows) {
          QCOMPARE(row.y == 1, across == QString("x"));
          found.insert(row.x);
        }
      }
      QVERIFY(std::ranges::equal(found, expected));
    }
  }

  void workFollowsAPageThatIsMovedRenamedOrCopied() {
    const Scratch folder;
    const auto lab = [&](const QString& name, const QByteArray& title,
                         const QByteArray& lesson = "springs/chain") {
      return readPage(folder.write(name, "---\nlesson: " + lesson + "\n---\n# " + title + '\n'));
    };
    StoredProgress progress;
    const auto draftOn = [&](const std::shared_ptr<const Page>& page) {
      progress.follow(*page);
      return progress.of(*page) != nullptr ? progress.entryFor(*page).work.drafts["rule"] : QString();
    };
    progress.entryFor(*lab("downloads/lab.md", "Waves")).work.drafts["rule"] = "mine";
    QCOMPARE(draftOn(lab("other/lab.md", "Waves\n\nBy another teacher")), "");
    QVERIFY(QFile::remove(folder.filePath("downloads/lab.md")));
    QCOMPARE(draftOn(lab("school/week 1.md", "Waves")), "mine");
    QCOMPARE(draftOn(lab("school/copy.md", "Waves")), "mine");
    QVERIFY(QFile::remove(folder.filePath("school/copy.md")));
    QCOMPARE(draftOn(lab("school/copy.md", "Pools", "pool/grid")), "");
    QCOMPARE(draftOn(lab("mended.md", "Waves\n\nWith a typo mended")), "mine");
  }

  void theChosenTypeDecidesTheEnding() {
    const QStringList endings{"png", "pdf"};
    QCOMPARE(withEnding("plot 0.04", endings, "pdf"), "plot 0.04.pdf");
    QCOMPARE(withEnding("a.b/plot", endings, "png"), "a.b/plot.png");
    QCOMPARE(withEnding("plot.png", endings, "pdf"), "plot.pdf");
    QCOMPARE(withEnding("plot.PDF", endings, "png"), "plot.PDF");
    QCOMPARE(withEnding("lab.md", {"html"}, "html"), "lab.md.html");
  }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
