#include <array>

#include "lessons/chapters/pool/drawing.h"

namespace spindrift::pool {
namespace {

constexpr Vec3 skywards(0, 0, 1);

struct Neighbour {
  Point offset;
  const char* name;
};
constexpr std::array<Neighbour, 4> neighbours{{{{-1, 0}, "w"}, {{1, 0}, "e"}, {{0, -1}, "s"}, {{0, 1}, "n"}}};

// Marks have no depth, so whether a wave stands in the way is found by walking towards the eye.
bool behindAWave(const Pool& model, const Perspective& view, Vec3 place) {
  constexpr int steps = 20;
  const Vec3 step = 0.025F * glm::normalize(model.look.camera.eye() - place);
  for (int k = 2; k <= steps; ++k) {
    const Vec3 at = place + float(k) * step;
    if (!Box::around(Vec2(0), view.extent()).contains(at)) return false;
    if (placeOf(model, view, glm::round(view.pointUnder(at))).z > at.z + view.cell() / 4) return true;
  }
  return false;
}

// A fixed rim is nailed to short posts; a free one slides on tall rods.
void drawPost(Sketch& sketch, Rim rim, Vec3 edge) {
  const Vec3 foot(edge.x, edge.y, 0);
  if (rim == Rim::Fixed) {
    sketch.line(foot, foot - 0.09F * skywards, 2.4F, rgba(Ink::Spring, 0.55F));
    sketch.dot(foot, 3, rgba(Ink::Spring));
  } else {
    sketch.line(foot - 0.1F * skywards, foot + 0.1F * skywards, 1.3F, rgba(Ink::Muted, 0.8F));
    sketch.dot(edge, 3.4F, rgba(Ink::Speed), Shape::Ring);
  }
}

// Short enough to fit between its neighbours, even while the pool blows up.
QString heightText(double height) {
  if (std::abs(height) < 10) return decimals(height, 2);
  if (std::abs(height) < 1e4) return decimals(height, 0);
  return QString::number(height, 'e', 0).replace("+0", "").replace('-', QChar(0x2212));
}

void drawMagnified(const Pool& model, Scene& scene) {
  constexpr Vec2 arm(46, 34);
  const Point point = model.sheet.pointOf(model.picked());
  const Vec2 centre = scene.stage().at({0, 1}) + Vec2(68, -54);
  Canvas canvas(scene, scene.whole());
  const auto node = [&](Point offset, const char* name, Ink ink) {
    const Vec2 at = centre + arm * Vec2(offset);
    const double height = heightAt(model.sheet, point.x + offset.x, point.y + offset.y, model.rule.rim);
    canvas.dot(at, 7.5F, rgba(ink));
    canvas.dot(at, 6.3F, scene.background);
    canvas.label({at + Vec2(0, 0.5F), name, ink});
    canvas.label({at - Vec2(0, 16), heightText(height), ink, Align::Centre, Face::Numbers, true});
  };
  for (const Neighbour& neighbour : neighbours) {
    canvas.line(centre, centre + arm * Vec2(neighbour.offset), 1.6F, rgba(Ink::Pull, 0.7F));
    node(neighbour.offset, neighbour.name, Ink::Pull);
  }
  node({0, 0}, "h", Ink::Height);
}

}  // namespace

void drawRim(Sketch& sketch, const Pool& model) {
  constexpr int postsASide = 8;
  const Rim rim = model.rule.rim;
  const bool shown = model.look.rimShown;
  const Rgba colour = shown ? rgba(rim == Rim::Fixed ? Ink::Spring : Ink::Speed) : rgba(0x8cc4f4);
  const std::array corners = rimCorners(model.sheet);
  for (int side = 0; side < 4; ++side) {
    const Point reach = corners[side + 1] - corners[side];
    const int gaps = std::abs(reach.x + reach.y);
    const auto edge = [&](int k) { return placeOf(model, sketch.view(), corners[side] + reach / gaps * k); };
    const auto shows = [&](int k) { return !behindAWave(model, sketch.view(), edge(k)); };
    for (int k = 0; k < gaps; ++k)
      if (shows(k)) sketch.line(edge(k), edge(k + 1), shown ? 2.2F : 1.6F, colour);
    for (int post = 0; shown && post < postsASide; ++post)
      if (const int k = nearestInt(double(post) * gaps / postsASide); shows(k))
        drawPost(sketch, rim, edge(k));
  }
}

void drawExciters(Sketch& sketch, const Pool& model) {
  const float radius = sizeOf(model.exciters) > 4 ? 4 : 6;
  for (int k = 0; k < sizeOf(model.exciters); ++k) {
    const Exciter& exciter = model.exciters[k];
    const Vec3 tip = placeOf(model, sketch.view(), exciter.point);
    if (exciter.released(model.drive)) {
      sketch.dot(tip, radius, rgba(Ink::Spring), Shape::Ring);
      continue;
    }
    sketch.line(tip, tip + 0.16F * skywards, 1.8F, rgba(Ink::Spring, 0.8F));
    sketch.bead(tip, radius, rgba(Ink::Spring));
    if (k == model.hand.held) sketch.dot(tip, radius + 6, rgba(Ink::Spring), Shape::Ring);
  }
}

void drawPicked(Sketch& sketch, const Pool& model) {
  const Vec3 at = placeOf(model, sketch.view(), model.sheet.pointOf(model.picked()));
  sketch.dot(at, model.look.stencil ? 7 : 4, rgba(Ink::Text, 0.8F), Shape::Ring);
}

void drawHairs(Sketch& sketch, const Pool& model) {
  if (!model.look.hairs) return;
  constexpr int mostASide = 18;
  const Sheet& sheet = model.sheet;
  const int stride = 1 + (std::max(sheet.columns, sheet.rows) - 1) / mostASide;
  for (int j = stride / 2; j < sheet.rows; j += stride)
    for (int i = stride / 2; i < sheet.columns; i += stride) {
      const Vec3 root = placeOf(model, sketch.view(), {i, j});
      if (behindAWave(model, sketch.view(), root)) continue;
      sketch.line(root, root + 0.09F * shownNormal(model, {i, j}), 1.1F, rgba(Ink::Potential, 0.85F));
    }
}

void drawLambert(Sketch& sketch, const Pool& model, Scene& scene) {
  const Point point = model.sheet.pointOf(model.picked());
  const Vec3 root = placeOf(model, sketch.view(), point);
  const Vec3 sun = toSun(model.look);
  const Vec3 normal = shownNormal(model, point);
  // The names stand on the outer sides, so that both can be read when the arrows meet.
  const float sunSide = glm::dot(sun - normal, model.look.camera.right()) < 0 ? -1 : 1;
  const auto arrow = [&](Vec3 heading, float aside, Phrase name, Ink ink) {
    sketch.line(root, root + 0.4F * heading, 2.6F, rgba(ink), Shape::Arrow);
    sketch.label(root + 0.44F * heading, {aside, 0}, say(name), ink);
  };
  arrow(sun, 24 * sunSide, "sun", Ink::Spring);
  arrow(normal, -30 * sunSide, "normal", Ink::Potential);
  scene.labels.push_back(
      {.position = scene.stage().at({0, 1}) + Vec2(2, -30),
       .text = say("brightness %1").arg(decimals(std::max(glm::dot(normal, sun), 0.0F), 2)),
       .ink = Ink::Text,
       .align = Align::Left,
       .backed = true});
}

void drawStencil(Sketch& sketch, const Pool& model, Scene& scene) {
  if (!model.look.stencil) return;
  const Point point = model.sheet.pointOf(model.picked());
  const Vec3 centre = placeOf(model, sketch.view(), point);
  for (const Neighbour& neighbour : neighbours) {
    const Vec3 at = placeOf(model, sketch.view(), point + neighbour.offset);
    sketch.line(centre, at, 2.6F, rgba(Ink::Pull));
    sketch.bead(at, 3.8F, rgba(Ink::Pull));
  }
  sketch.bead(centre, 4.2F, rgba(Ink::Height));
  drawMagnified(model, scene);
}

}  // namespace spindrift::pool
