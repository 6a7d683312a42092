#include <algorithm>

#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

Ink groupInk(int point) {
  return point / groupSize % 2 == 0 ? Ink::Height : Ink::Pressure;
}

// One bar for each point, or for each run of points where there are too many to see.
void drawBars(Canvas& canvas, const Springs& m) {
  const int count = m.chain.size();
  const int stride = (count + 511) / 512;
  const float width = std::clamp(0.55F * pointX(stride, count) * canvas.mapping().scale.x, 1.0F, 5.0F);
  for (int first = 0; first < count; first += stride) {
    const auto run = std::span(m.chain.height).subspan(first, std::min(stride, count - first));
    const double extreme = *std::ranges::max_element(run, {}, [](double h) { return std::abs(h); });
    const Vec2 tip(pointX(first, count), extreme);
    const Ink ink = stride > 8 ? Ink::Height : groupInk(first);
    canvas.line({tip.x, 0}, tip, width, rgba(ink, 0.7F));
    canvas.dot(tip, 0.6F + 0.6F * width, rgba(ink));
  }
  canvas.ring({pointX(m.picked(), count), m.chain.height[m.picked()]}, 8, rgba(Ink::Text));
}

// Each group's colour rises behind the points that it works on.
void drawGroups(Canvas& flat, const Springs& m, const Box& strip, float top) {
  const int count = m.chain.size();
  const int groups = groupsFor(count);
  const auto at = [&](int thread, float y) {
    return strip.at({float(thread) / float(groups * groupSize), y});
  };
  const int idle = groups * groupSize - count;
  if (groups > 12) {
    flat.fill(strip, rgba(Ink::Height, 0.25F));
    flat.label({strip.centre(), say("%1 groups of 64 threads, %2 idle").arg(groups).arg(idle), Ink::Text});
    return;
  }
  for (int first = 0; first < count; first += groupSize) {
    const Box busy{at(first, 0), at(std::min(first + groupSize, count), 1) - Vec2(1, 0)};
    flat.fill(busy, rgba(groupInk(first), 0.42F));
    flat.fill({busy.at({0, 1}), {busy.high.x, top}}, rgba(groupInk(first), 0.2F), rgba(groupInk(first), 0));
    if (busy.size().x > 56) flat.label({busy.centre(), say("group %1").arg(first / groupSize), Ink::Text});
  }
  if (idle == 0) return;
  const Box spare{at(count, 0), strip.high};
  flat.frame(spare.grown(-0.5F), 1, rgba(Ink::Faint));
  if (spare.size().x > 42) flat.label({spare.centre(), say("%1 idle").arg(idle)});
}

void drawCell(Canvas& flat, Vec2 centre, double height, std::optional<Ink> outline) {
  const Box cell = Box::around(centre, {22, 11});
  flat.fill(cell, rgba(Ink::Height, 0.1F + 0.3F * std::tanh(float(std::abs(height)) / 40)));
  if (outline) flat.frame(cell, 1.6F, rgba(*outline));
  const QString text = std::abs(height) < 1000 ? decimals(height, std::abs(height) < 100 ? 1 : 0) : "…";
  flat.label({centre, text, outline ? Ink::Text : Ink::Muted, Align::Centre, Face::Numbers});
}

// The step that made this frame: the old heights are h − v.
void drawBuffers(Canvas& flat, const Springs& m, const Box& area) {
  const bool racing = m.update == Update::InPlace;
  const float top = area.high.y - 12;
  const float bottom = area.low.y + 12;
  const int side = std::max(1, static_cast<int>((area.size().x - 150) / 96));
  const auto x = [&](int i) { return area.centre().x + 52 + 48 * float(i - m.picked()); };
  for (int i = std::max(m.picked() - side, 0); i <= std::min(m.picked() + side, m.chain.size() - 1); ++i) {
    const bool read = std::abs(i - m.picked()) <= m.rule.reach;
    const bool overwritten = racing && i < m.picked();
    const double moved = m.frame == 0 || overwritten ? 0 : m.gains().height * m.chain.speed[i];
    const Ink readInk = overwritten ? Ink::Divergence : Ink::Pull;
    drawCell(flat, {x(i), top}, m.chain.height[i] - moved, read ? std::optional(readInk) : std::nullopt);
    drawCell(flat, {x(i), bottom}, m.chain.height[i],
             i == m.picked() ? std::optional(Ink::Spring) : std::nullopt);
    const Vec2 from(x(i), top - 14);
    const Vec2 thread(x(m.picked()), area.centre().y);
    if (read) flat.arrow(from, thread - 8.0F * unit(thread - from), 1.5F, rgba(readInk));
    flat.dot({x(i), thread.y}, i == m.picked() ? 5 : 2.5F, rgba(i == m.picked() ? Ink::Text : Ink::Faint));
    if (i == m.picked()) flat.arrow(thread - Vec2(0, 7), {thread.x, bottom + 13}, 1.5F, rgba(Ink::Spring));
  }
  const QChar from = racing || m.frame % 2 == 1 ? 'A' : 'B';
  const QChar to = racing || from == 'B' ? 'A' : 'B';
  flat.label({{area.low.x, top}, say("read buffer %1").arg(from), Ink::Pull, Align::Left});
  flat.label({area.at({0, 0.5F}), say("thread %1").arg(m.picked()), Ink::Text, Align::Left});
  flat.label({{area.low.x, bottom}, say("write buffer %1").arg(to), Ink::Spring, Align::Left});
}

}  // namespace

void drawGpuDiagram(const Springs& model, Scene& scene) {
  const Box stage = scene.stage().grown(-4);
  const Box buffers{stage.low, {stage.high.x, stage.low.y + 98}};
  const Box strip{buffers.at({0, 1}) + Vec2(0, 14), buffers.high + Vec2(0, 34)};
  // Each point stands over its own thread, so idle threads leave a gap at the right.
  const int count = model.chain.size();
  const float used = std::max(float(count) / float(groupsFor(count) * groupSize), 0.25F);
  Canvas flat(scene, scene.whole());
  drawGroups(flat, model, strip, stage.high.y);
  Canvas canvas = chainCanvas(model, scene, {strip.at({0, 1}) + Vec2(0, 6), stage.at({used, 1})}, 45);
  drawBars(canvas, model);
  drawBuffers(flat, model, buffers);
}

}  // namespace spindrift::springs
