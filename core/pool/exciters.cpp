#include "core/pool/exciters.h"

namespace spindrift::pool {
namespace {

constexpr double turn = 2 * std::numbers::pi;

//> waveform
double wave(Waveform waveform, double phase) {
  const double sine = math::sin(phase);
  if (waveform == Waveform::Sine) return sine;
  if (waveform == Waveform::Square) return sine < 0 ? -1 : 1;
  if (waveform == Waveform::Triangle)
    return 4 * math::asin(sine) / turn;
  return 2 * std::remainder(phase, turn) / turn;  // sawtooth
}

// The swing grows over the first frames: a sudden start would jolt
// the pool with waves of every length.
double targetOf(const Exciter& exciter, const Drive& drive) {
  const double grown =
      exciter.age < drive.ramp ? double(exciter.age) / drive.ramp : 1;
  const double lag = exciter.alternate ? turn * drive.lag : 0;
  const double swing = grown * exciter.gain * drive.amplitude;
  return swing * wave(drive.waveform, exciter.phase - lag);
}
//<

// Of two on one point, the earlier holds it.
bool holdsItsPoint(const Exciter& exciter, const Exciters& exciters,
                   const Drive& drive) {
  const auto holder =
      std::ranges::find_if(exciters, [&](const Exciter& other) {
        return other.point == exciter.point && !other.released(drive);
      });
  return holder != exciters.end() && &*holder == &exciter;
}

}  // namespace

Exciters linedUp(const Lineup& lineup, const Sheet& sheet) {
  Exciters exciters;
  for (int k = 0; k < lineup.count; ++k) {
    const float along = float(k) / float(std::max(lineup.count - 1, 1));
    const Vec2 share(lineup.place, 0.5F + lineup.span * (along - 0.5F));
    exciters.push_back(
        {sheet.nearest(sheet.across(share)), k % 2 == 0});
  }
  return exciters;
}

void advance(Exciters& exciters, const Drive& drive) {
  for (Exciter& exciter : exciters) {
    if (exciter.released(drive)) continue;
    const double detune = exciter.alternate ? drive.detune : 0;
    exciter.phase += exciter.pitch * drive.frequency * (1 + detune);
    ++exciter.age;
  }
}

//> excite
// Whatever its neighbours want, an exciter's point is given the
// acceleration that lands it on the target in the coming move.
double excite(Sheet& sheet, const Rule& rule, const Exciters& exciters,
              const Drive& drive, auto trace) {
  double work = 0;
  for (const Exciter& exciter : exciters) {
    if (!holdsItsPoint(exciter, exciters, drive)) continue;
    const int p = sheet.index(exciter.point);
    const double target = targetOf(exciter, drive);
    const double needed = target - sheet.height[p] - sheet.speed[p];
    const double m = rule.weight * sheet.weights[p];
    const double force = m * (needed - sheet.acceleration[p]);
    sheet.acceleration[p] = needed;
    TRACE(trace.of(p), p, target, needed, m, force);

    // Force times distance: negative when the water does the pushing.
    work += force * (sheet.speed[p] + needed / 2);
  }
  return work;
}
//<
TRACEABLE(double, excite, Sheet&, const Rule&, const Exciters&,
          const Drive&);

}  // namespace spindrift::pool
