#include "core/mechanics/dye.h"

namespace spindrift::dye {
namespace {

constexpr float tapRadius = 1.5F;

// Whatever is done to the dye is done to its twin too, untraced.
void toBoth(DyedFlow& m, auto trace, auto kernel) {
  kernel(m.dye, trace);
  if (m.twin.present()) kernel(m.twin, untraced);
}

// The picked cell; or, where the stroke is too far off to touch that, the cell under the brush.
Element touchedCell(const DyedFlow& m, const Stroke& stroke) {
  const Box span{glm::min(stroke.from, stroke.to), glm::max(stroke.from, stroke.to)};
  if (span.grown(3 * stroke.radius).contains(m.pickedCell())) return m.watched();
  const glm::ivec2 cell = nearestCell(m.dye.amount, stroke.to);
  return {cell.x, cell.y};
}

void dab(DyedFlow& m, const Stroke& stroke, float ink, auto trace) {
  toBoth(m, trace.watching(touchedCell(m, stroke)),
         [&](Dye& dye, auto probes) { paintDye(dye, stroke, ink, probes); });
}

// Without joining, only the place where the brush has got to is touched.
Stroke footprint(const DyedFlow& m) {
  Stroke stroke = m.stroke().value_or(Stroke{});
  if (!m.painter.joined) stroke.from = stroke.to;
  return stroke;
}

Vec2 brushVelocity(const DyedFlow& m) {
  const Stroke stroke = m.stroke().value_or(Stroke{});
  return (stroke.to - stroke.from) / m.solver.dt;
}

constexpr auto paints = [](const DyedFlow& m) { return m.stroke().has_value(); };
constexpr auto corrects = [](const DyedFlow& m) {
  return m.dyeing.carry && m.solver.advection == Advection::MacCormack;
};

}  // namespace

namespace phase {
constexpr Phase<DyedFlow> drag(
    "drag",
    [](DyedFlow& m, auto trace) {
      const Stroke stroke = footprint(m);
      dragFluid(m.fluid, stroke, brushVelocity(m), m.painter.grip, trace.watching(touchedCell(m, stroke)));
    },
    paints);
constexpr Phase<DyedFlow> paint(
    "paint", [](DyedFlow& m, auto trace) { dab(m, footprint(m), m.painter.ink, trace); }, paints);
constexpr Phase<DyedFlow> carry(
    "carry",
    [](DyedFlow& m, auto trace) {
      toBoth(m, trace, [&](Dye& dye, auto probes) { carryDye(dye, m.fluid, m.solver.dt, probes); });
    },
    [](const DyedFlow& m) { return m.dyeing.carry; });
constexpr Phase<DyedFlow> correct(
    "correct", [](DyedFlow& m, auto trace) { correctDye(m.dye, m.fluid, m.solver.dt, trace); }, corrects);
constexpr Phase<DyedFlow> clamp(
    "clamp", [](DyedFlow& m, auto trace) { clampDye(m.dye, m.fluid, m.solver.dt, trace); },
    [](const DyedFlow& m) { return corrects(m) && m.dyeing.clamp; });
constexpr Phase<DyedFlow> renormalise(
    "renormalise", [](DyedFlow& m, auto trace) { spindrift::renormalise(m.dye, trace); },
    [](const DyedFlow& m) { return m.dyeing.renormalise; });
constexpr Phase<DyedFlow> pour(
    "pour",
    [](DyedFlow& m, Turn turn, auto trace) {
      const Vec2 at = tapPlace(turn.round, m.dyeing.taps, m.inside());
      dab(m, {at, at, tapRadius}, 1, trace);
    },
    [](const DyedFlow& m) { return m.dyeing.taps; });
constexpr Phase<DyedFlow> fade(
    "fade",
    [](DyedFlow& m, auto trace) {
      const float kept = math::exp(-m.dyeing.fade * m.solver.dt);
      toBoth(m, trace, [&](Dye& dye, auto probes) { fadeDye(dye, kept, probes); });
    },
    [](const DyedFlow& m) { return m.dyeing.fade > 0; });
}  // namespace phase

namespace observable {
constexpr Observable<DyedFlow> total("total", [](const DyedFlow& m) { return totalOf(m.dye.amount); });
constexpr Observable<DyedFlow> expected("expected", [](const DyedFlow& m) { return m.dye.expected; });
constexpr Observable<DyedFlow> inCell("dye", [](const DyedFlow& m) {
  return m.dye.amount(m.pickedCell().x, m.pickedCell().y);
});
constexpr Observable<DyedFlow> peak("peak", [](const DyedFlow& m) { return rangeOf(m.dye.amount).second; });
constexpr Observable<DyedFlow> lowest("lowest",
                                      [](const DyedFlow& m) { return rangeOf(m.dye.amount).first; });
constexpr Observable<DyedFlow> contrast("contrast",
                                        [](const DyedFlow& m) { return contrastOf(m.dye.amount); });
constexpr Observable<DyedFlow> brushSpeed("brush_speed",
                                          [](const DyedFlow& m) { return glm::length(brushVelocity(m)); });
constexpr Observable<DyedFlow> plainPeak("plain_peak",
                                         [](const DyedFlow& m) { return rangeOf(m.twin.amount).second; });
constexpr Observable<DyedFlow> plainContrast("plain_contrast",
                                             [](const DyedFlow& m) { return contrastOf(m.twin.amount); });
}  // namespace observable

namespace field {
constexpr Field<DyedFlow> amount(
    "dye", [](DyedFlow& m) { return numbersIn(m.dye.amount); },
    [](DyedFlow& m) {
      m.dye.expected = totalOf(m.dye.amount);
      if (m.twin.present()) m.twin = m.dye;
    });
}  // namespace field

namespace action {
constexpr Action<DyedFlow> blot("blot", "X Y", [](DyedFlow& m, const Arguments& with) {
  dab(m, {Vec2(with[0], with[1]), Vec2(with[0], with[1]), m.brush}, 1, untraced);
});
constexpr Action<DyedFlow> blotOnPress = onPointer<DyedFlow>([](DyedFlow& m, const Pointer& pointer) {
  if (pointer.down && !m.pointer.down) blot.apply(m, {pointer.position.x, pointer.position.y});
  m.pointer = pointer;
});
constexpr Action<DyedFlow> paint =
    onPointer<DyedFlow>([](DyedFlow& m, const Pointer& pointer) { moveBrush(m, pointer); });
// A straight stroke, all in the coming frame.
constexpr Action<DyedFlow> stroke("stroke", "X Y TO_X TO_Y", [](DyedFlow& m, const Arguments& with) {
  m.pointer.down = false;
  moveBrush(m, {Vec2(with[0], with[1]), true, true});
  moveBrush(m, {Vec2(with[2], with[3]), true, false});
});
}  // namespace action

}  // namespace spindrift::dye
