#include <QTest>

#include "core/math/random.h"
#include "tests/fuzz/readers.h"

using namespace spindrift;

namespace {

// A few bytes are replaced: by nothing, by any byte, or by a piece of a seed.
QByteArray mutated(const QByteArrayList& seeds, int round) {
  int draws = 0;
  const auto below = [&](qsizetype limit) {
    return qsizetype(double(chance(1, round, ++draws)) * double(limit));
  };
  QByteArray bytes = seeds[round % seeds.size()];
  for (auto edits = 1 + below(3); edits > 0; --edits) {
    const QByteArray& other = seeds[below(seeds.size())];
    const qsizetype from = below(other.size());
    const std::array pieces{QByteArray(), QByteArray(1, char(below(256))), other.mid(from, 1 + below(24))};
    const qsizetype at = below(bytes.size());
    const qsizetype length = std::min(below(4), bytes.size() - at);
    bytes.replace(at, length, pieces[below(3)]);
  }
  return bytes;
}

}  // namespace

// The fuzzers' properties without libFuzzer, so that every build checks them.
class MutationsTest : public QObject {
  Q_OBJECT

  static const FuzzedReader& reader() {
    QFETCH_GLOBAL(const int, index);
    return *fuzzedReaders()[index];
  }

 private slots:
  void initTestCase_data() {
    QTest::addColumn<int>("index");
    int index = 0;
    for (const FuzzedReader* each : fuzzedReaders()) QTest::newRow(each->name) << index++;
  }

  void everySeedIsAccepted() {
    const QByteArrayList seeds = reader().seeds();
    QVERIFY(!seeds.isEmpty());
    for (const QByteArray& seed : seeds) QVERIFY2(reader().check(seed), seed);
  }

  void mutatedSeedsKeepTheProperties() {
    constexpr int rounds = 1000;
    const QByteArrayList seeds = reader().seeds();
    int accepted = 0;
    for (int round = 0; round < rounds; ++round) {
      const QByteArray bytes = mutated(seeds, round);
      try {
        accepted += reader().check(bytes) ? 1 : 0;
      } catch (const std::exception& error) {
        QFAIL(QByteArray(error.what() + QByteArray(", for ") + bytes.toPercentEncoding(" ")));
      }
    }
    // Otherwise half of the properties were never put to the test.
    QVERIFY(accepted > 0 && accepted < rounds);
  }
};

QTEST_GUILESS_MAIN(MutationsTest)
#include "mutations_test.moc"
