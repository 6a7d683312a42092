#include <QTest>
#include <thread>

#include "lessons/files/progress_store.h"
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
    Notebook opened;
    opened.answers["first"].given << "wrong";
    opened.sweep.rows = {{1, qQNaN()}};
    Notebook stored = opened;
    stored.answers["first"].solved = true;
    stored.answers["seen"].solved = true;
    stored.table.rows = {{1, 2}};
    stored.sweep.rows = {{3, 4}};
    Notebook now = opened;
    now.answers["second"].solved = true;
    now.answers["seen"] = {};
    carryChanges(opened, now, stored);
    for (const char* id : {"first", "second", "seen"}) QVERIFY2(stored.answers[id].solved, id);
    QVERIFY(stored.table.rows.size() == 1 && stored.sweep.rows.at(0).y == 4);
    now.sweep.rows.clear();
    carryChanges(opened, now, stored);
    QVERIFY(stored.sweep.rows.empty());
  }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "storage_test.moc"
