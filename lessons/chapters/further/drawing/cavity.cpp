#include "lessons/chapters/drift/drawing.h"
#include "lessons/chapters/further/drawing.h"

namespace spindrift::further {
namespace {

double crossings(const Cavity& m) {
  return double(m.steps) * Cavity::dt / m.columns;
}

void drawSpeed(Canvas& canvas, const Velocity& v) {
  static const Palette palette{{228, 52, 13}, {230, 60, 23}, {214, 78, 36}, {190, 80, 48}, {168, 75, 80}};
  ImageLayer image{v.x.inside(), v.columns(), v.rows(), {}, true};
  image.cells.reserve(v.x.count());
  for (int j = 1; j <= v.rows(); ++j)
    for (int i = 1; i <= v.columns(); ++i)
      image.cells.emplace_back(palette.at(std::sqrt(glm::length(v.at(i, j)))), 1);
  canvas.image(std::move(image));
}

// Marching squares, in the square of `stride` cells above and to the right of `low`.
void drawContourIn(Canvas& canvas, const Grid& grid, glm::ivec2 low, int stride, float level) {
  const glm::ivec2 high = glm::min(low + stride, grid.columns());
  const std::array<glm::ivec2, 4> corners{low, {high.x, low.y}, high, {low.x, high.y}};
  std::array<Vec2, 4> cuts{};
  int count = 0;
  for (int k = 0; k < 4; ++k) {
    const glm::ivec2 from = corners[k];
    const glm::ivec2 to = corners[(k + 1) % 4];
    const float a = grid(from.x, from.y) - level;
    const float b = grid(to.x, to.y) - level;
    if ((a < 0) != (b < 0)) cuts[count++] = glm::mix(Vec2(from), Vec2(to), a / (a - b));
  }
  for (int k = 0; k + 1 < count; k += 2) canvas.line(cuts[k], cuts[k + 1], 1, rgba(0x9cc4ff, 0.4F));
}

void drawStreamlines(Canvas& canvas, const Velocity& v) {
  const Grid stream = streamFunction(v);
  const int stride = std::max(v.columns() / 32, 1);
  const auto drawContour = [&](float level, int rows) {
    for (int j = 1; j < rows; j += stride)
      for (int i = 1; i < v.columns(); i += stride) drawContourIn(canvas, stream, {i, j}, stride, level);
  };
  for (const float level :
       {-0.19F, -0.15F, -0.115F, -0.095F, -0.08F, -0.06F, -0.04F, -0.022F, -0.01F, -0.003F})
    drawContour(level, v.rows());
  // The corner eddies. Near the lid the sum from the floor is too rough for levels so faint.
  for (const float level : {0.00005F, 0.0005F}) drawContour(level, v.rows() / 2);
}

void drawSpecks(Canvas& canvas, const Cavity& m) {
  for (const Tracer& tracer : m.tracers.all) {
    // Those of frame 0 need not fade in.
    const int shown = tracer.trail.size() >= m.steps ? Tracer::lifetime : tracer.trail.size();
    const float life = std::min(float(std::min(Tracer::lifetime - tracer.age, shown)) / 30, 1.0F);
    if (tracer.trail.size() > 12)
      canvas.line(tracer.trail.ago(12), tracer.position, 1.3F, rgba(Ink::Text, 0.3F * life));
    canvas.dot(tracer.position, 1.3F, rgba(Ink::Text, 0.7F * life));
  }
}

// A belt whose arrows move with the lid.
void drawLid(Scene& scene, const Box& box, const Cavity& m) {
  constexpr int arrows = 8;
  const Box belt{box.at({0, 1}), box.high + Vec2(0, 13)};
  Canvas canvas(scene, belt);
  canvas.fill(belt, rgba(0x2a3040));
  const auto shift = float(std::fmod(crossings(m) * arrows, 1.0));
  for (int k = -1; k <= arrows; ++k) {
    const Vec2 at = belt.at({(float(k) + shift) / arrows, 0.5F});
    canvas.arrow(at, at + Vec2(18, 0), 2, rgba(Ink::Text));
  }
}

struct Profile {
  Phrase title;
  Ink ink;
  float (*ours)(const Velocity&, float);
  std::span<const Station> published;
  // The chart spans at least these velocities.
  float lowest;
  float highest;
  // The direction of its centre line. The velocity lies across that.
  Vec2 along;
};

std::array<Profile, 2> profiles() {
  return {{{"vx, from floor to lid", Ink::Spring, uAtHeight, publishedU, -0.4F, 1, {0, 1}},
           {"vy, from left to right", Ink::Pull, vAtWidth, publishedV, -0.3F, 0.25F, {1, 0}}}};
}

// `place` says where a velocity at a share of the line is drawn. A ring is tied to our curve by its gap.
void drawPublished(Canvas& canvas, const Cavity& m, const Profile& profile, float radius, auto place) {
  for (const auto& [share, velocity] : profile.published) {
    if (isPublished(m))
      canvas.line(place(share, profile.ours(m.fluid.velocity, share)), place(share, velocity), 1.2F,
                  rgba(Ink::Divergence, 0.85F));
    canvas.ring(place(share, velocity), radius, rgba(Ink::Text, isPublished(m) ? 1 : 0.35F));
  }
}

// The profile where it is measured, as a comb of arrows that stand on the centre line.
void drawComb(Canvas& canvas, const Cavity& m, const Profile& profile) {
  constexpr int teeth = 16;
  // Of the box, for the lid's speed.
  constexpr float reach = 0.48F;
  const auto place = [&, world = m.inside()](float share, float velocity) {
    return world.at(share * profile.along + (0.5F + reach * velocity) * (1.0F - profile.along));
  };
  const auto tip = [&](float share) { return place(share, profile.ours(m.fluid.velocity, share)); };
  for (int k = 1; k < teeth; ++k) {
    const float share = float(k) / teeth;
    if (glm::distance(place(share, 0), tip(share)) * canvas.mapping().scale.x > 5)
      canvas.arrow(place(share, 0), tip(share), 1.4F, rgba(profile.ink, 0.9F));
  }
  canvas.line(place(0, 0), place(1, 0), 1, rgba(profile.ink, 0.6F), Shape::Dashed);
  std::array<Vec2, 3 * teeth + 1> curve{};
  for (int k = 0; k < sizeOf(curve); ++k) curve[k] = tip(float(k) / (3 * teeth));
  canvas.path(curve, 1.8F, rgba(profile.ink));
  drawPublished(canvas, m, profile, 2.6F, place);
}

void drawBox(const Cavity& m, Scene& scene, const Box& box) {
  const Box world = m.inside();
  Canvas canvas(scene, box, Mapping::containing(world, box));
  canvas.takePointer();
  if (m.fluid.solving)
    drift::drawShownField(canvas, m);
  else
    drawSpeed(canvas, m.fluid.velocity);
  drawStreamlines(canvas, m.fluid.velocity);
  drawSpecks(canvas, m);
  for (const Profile& profile : profiles()) drawComb(canvas, m, profile);
  canvas.frame(world, 3, rgba(Ink::Faint));
  // A square, since rings are the table's.
  canvas.frame(Box::around(Vec2(m.pickedCell()), 4.0F / canvas.mapping().scale), 1.2F, rgba(Ink::Speed));
  canvas.label({canvas.nudged(world.low, {9, 13}), say("t = %1").arg(decimals(crossings(m), 1)), Ink::Text,
                Align::Left, Face::Numbers, true});
  drawLid(scene, box, m);
}

void drawProfile(const Cavity& m, Scene& scene, const Box& area, const Profile& profile) {
  const Box chart{area.low, area.high - Vec2(0, 19)};
  Canvas flat(scene, scene.whole());
  flat.fill(chart, rgba(0x10141d));
  flat.label({area.at({0, 1}) - Vec2(0, 8), say(profile.title), profile.ink, Align::Left});
  constexpr int pieces = 64;
  std::vector<Vec2> curve;
  curve.reserve(pieces + 1);
  Box range{{0, profile.lowest}, {1, profile.highest}};
  for (int k = 0; k <= pieces; ++k) {
    const float velocity = profile.ours(m.fluid.velocity, float(k) / pieces);
    curve.emplace_back(float(k) / pieces, velocity);
    range = {glm::min(range.low, curve.back()), glm::max(range.high, curve.back())};
  }
  Canvas canvas(scene, chart, Mapping::stretching(range, {chart.low + Vec2(50, 8), chart.high - 8.0F}));
  const Rgba shade = rgba(profile.ink, 0.16F);
  for (int k = 0; k < pieces; ++k) {
    const Corner from{curve[k], shade};
    const Corner foot{{curve[k + 1].x, 0}, shade};
    canvas.triangles(
        std::array{from, Corner{curve[k + 1], shade}, foot, from, foot, Corner{{curve[k].x, 0}, shade}});
  }
  canvas.line({0, 0}, {1, 0}, 1, rgba(Ink::Faint));
  for (const float end : {range.low.y, range.high.y})
    canvas.label(
        {canvas.nudged({0, end}, {-7, 0}), decimals(end, 2), Ink::Muted, Align::Right, Face::Numbers});
  canvas.path(curve, 2.2F, rgba(profile.ink));
  drawPublished(canvas, m, profile, 3.6F, [](float share, float velocity) { return Vec2(share, velocity); });
}

void drawProfiles(const Cavity& m, Scene& scene, const Box& aside) {
  const Box charts{aside.low + Vec2(0, 38), aside.high};
  const bool wide = charts.size().x > 1.9F * charts.size().y;
  const Box first = wide ? Box{charts.low, charts.at({0.49F, 1})} : Box{charts.at({0, 0.51F}), charts.high};
  const Box second = wide ? Box{charts.at({0.51F, 0}), charts.high} : Box{charts.low, charts.at({1, 0.49F})};
  drawProfile(m, scene, first, profiles()[0]);
  drawProfile(m, scene, second, profiles()[1]);
  Canvas flat(scene, scene.whole());
  flat.ring(aside.low + Vec2(5, 24), 3.6F, rgba(Ink::Text));
  flat.label({aside.low + Vec2(15, 24), say("published, for Re = 100"), Ink::Text, Align::Left});
  if (isPublished(m)) flat.line(aside.low + Vec2(5, 1), aside.low + Vec2(5, 11), 1.4F, rgba(Ink::Divergence));
  flat.label({aside.low + Vec2(15, 6),
              say("largest gap %1").arg(decimals(publishedError(m.fluid.velocity), 3)),
              isPublished(m) ? Ink::Divergence : Ink::Muted, Align::Left, Face::Numbers});
}

}  // namespace

void drawCavity(const Cavity& m, Scene& scene) {
  constexpr float gap = 16;
  constexpr float lid = 13;
  const Box stage = scene.stage();
  const Vec2 size = stage.size();
  if (size.x > 1.2F * size.y) {
    const float side = std::max(std::min(size.y - lid, 0.6F * size.x), 20.0F);
    const float width = std::min(size.x, 2.2F * side);
    const Vec2 low = stage.centre() - Vec2(width, side + lid) / 2.0F;
    drawBox(m, scene, {low, low + side});
    scene.aside = Box{low + Vec2(side + gap, 0), low + Vec2(width, side + lid)};
  } else {
    const float side = std::max(std::min(size.x, 0.62F * size.y - lid), 20.0F);
    const Vec2 low(stage.centre().x - side / 2, stage.high.y - lid - side);
    drawBox(m, scene, {low, low + side});
    scene.aside = Box{stage.low, {stage.high.x, low.y - gap / 2}};
  }
  drawProfiles(m, scene, *scene.aside);
}

}  // namespace spindrift::further
