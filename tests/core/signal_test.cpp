#include "core/math/signal.h"

#include "core/math/fit.h"
#include "core/math/random.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

constexpr double turn = 2 * std::numbers::pi;

std::vector<double> sampled(int count, const auto& curve) {
  std::vector<double> values(count);
  for (int i = 0; i < count; ++i) values[i] = curve(double(i));
  return values;
}

}  // namespace

class SignalTest : public QObject {
  Q_OBJECT

 private slots:
  void periodsAreFoundWhateverTheOffsetAndDamping() {
    for (int seed = 0; seed < 60; ++seed) {
      const double period = 15 + 120 * chance(seed, 0, 0);
      const double offset = seed % 2 == 0 ? 0 : 3;
      const double damping = seed % 3 == 0 ? 0 : 0.05 * chance(seed, 0, 1);
      const auto wave = [&](double t) {
        return offset + std::exp(-damping * t) * std::sin(turn * t / period + seed);
      };
      VERIFY_NEAR(periodOf(sampled(900, wave)) / period, 1, 1e-3);
    }
    QVERIFY(std::isnan(periodOf(sampled(100, [](double t) { return t; }))));
    QVERIFY(std::isnan(periodOf(sampled(100, [](double) { return 0; }))));
  }

  void aPulseIsTimedBetweenFrames() {
    const auto pulse = sampled(200, [](double t) { return 2 - std::exp(-std::pow((t - 80.3) / 10, 2) / 2); });
    VERIFY_NEAR(peakTimeOf(pulse), 80.3, 0.01);
    VERIFY_NEAR(arrivalOf(pulse), 80.3 - 10 * std::sqrt(2 * std::log(2)), 0.02);
  }

  void settlingIsToOnePercent() {
    VERIFY_NEAR(settlingOf(sampled(900, [](double t) { return 5 + std::exp(-t / 20); })), 20 * std::log(100),
                0.02);
    QVERIFY(std::isnan(settlingOf(sampled(900, [](double t) { return std::sin(t / 9); }))));
  }

  void aSpectrumHasEachSineAtItsAmplitude() {
    const Spectrum spectrum = spectrumOf(
        sampled(1024, [](double t) { return 7 + 3 * std::sin(turn * t / 41.5) + std::cos(turn * t / 8); }));
    VERIFY_NEAR(1 / spectrum.peak, 41.5, 0.03);
    VERIFY_NEAR(std::ranges::max(spectrum.amplitudes), 3, 0.12);
    QCOMPARE(spectrum.frequencies[256], 0.125);
    VERIFY_NEAR(spectrum.amplitudes[256], 1, 1e-4);
  }

  // Anscombe's first set (The American Statistician 27, 1973): y = 3 + 0.5x, error 0.118, R² 0.667.
  void aLineIsFittedAsPublished() {
    const std::vector<glm::dvec2> points{{10, 8.04},  {8, 6.95},  {13, 7.58}, {9, 8.81},
                                         {11, 8.33},  {14, 9.96}, {6, 7.24},  {4, 4.26},
                                         {12, 10.84}, {7, 4.82},  {5, 5.68}};
    const Fit fit = fitTo(points, Law::Line).value();
    VERIFY_NEAR(fit.slope, 0.5, 5e-4);
    VERIFY_NEAR(fit.factor, 3, 5e-4);
    VERIFY_NEAR(fit.error, 0.118, 5e-4);
    VERIFY_NEAR(fit.explained, 0.667, 5e-4);
  }

  void aPowerLawLeavesOutWhatHasNoLogarithm() {
    const Fit fit =
        fitTo(std::vector<glm::dvec2>{{0, 0}, {1, 3}, {4, 6}, {9, 9}, {2, qQNaN()}}, Law::Power).value();
    QCOMPARE(fit.used, 3);
    VERIFY_NEAR(fit.at(16), 12, 1e-12);
    QVERIFY(!fitTo(std::vector<glm::dvec2>{{1, 1}, {1, 2}}, Law::Line));
  }
};

QTEST_GUILESS_MAIN(SignalTest)
#include "signal_test.moc"
