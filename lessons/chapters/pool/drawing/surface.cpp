#include "lessons/chapters/pool/drawing.h"

namespace spindrift::pool {
namespace {

// From −1 to `count`, both included.
std::vector<int> everyNth(int count, int stride) {
  std::vector<int> lines;
  for (int line = -1; line < count; line += stride) lines.push_back(line);
  lines.push_back(count);
  return lines;
}

MeshVertex vertexAt(const Pool& model, const Perspective& view, Point point) {
  const Sheet& sheet = model.sheet;
  const double weight = sheet.weights[sheet.index(glm::clamp(point, Point(0), sheet.size() - 1))];
  return {placeOf(model, view, point), model.look.lighting ? shownNormal(model, point) : Vec3(0, 0, 1),
          float(weight)};
}

// The sides that face the eye, hanging from the rim. They are see-through, so the far ones are left out.
Mesh depthsMesh(const Pool& model, const Perspective& view) {
  constexpr float depth = 0.42F;
  const std::array corners = rimCorners(model.sheet);
  Mesh mesh{"pool_depths.frag"};
  for (int side = 0; side < 4; ++side) {
    const Point along = glm::sign(corners[side + 1] - corners[side]);
    const Vec3 outwards(along.y, -along.x, 0);
    if (glm::dot(outwards, model.look.camera.eye() - view.place(corners[side], 0)) <= 0) continue;
    for (Point point = corners[side]; point != corners[side + 1] + along; point += along) {
      const Vec3 rim = placeOf(model, view, point);
      const std::uint32_t top = sizeOf(mesh.vertices);
      mesh.vertices.push_back({rim, outwards, 1});
      mesh.vertices.push_back({rim - Vec3(0, 0, depth), outwards, 0});
      if (point != corners[side])
        mesh.indices.insert(mesh.indices.end(), {top - 2, top - 1, top + 1, top - 2, top + 1, top});
    }
  }
  return mesh;
}

}  // namespace

Vec3 shownNormal(const Pool& model, Point point) {
  if (model.look.normals == Normals::Stale) return {0, 0, 1};
  const Vec3 normal = normalAt(model.sheet, point.x, point.y, model.rule.rim, model.look.spacing);
  return model.look.normals == Normals::Swapped ? -normal : normal;
}

Vec3 placeOf(const Pool& model, const Perspective& view, Point point) {
  return view.place(point, heightAt(model.sheet, point.x, point.y, model.rule.rim));
}

std::array<Point, 5> rimCorners(const Sheet& sheet) {
  const Point last = sheet.size();
  return {{{-1, -1}, {last.x, -1}, last, {-1, last.y}, {-1, -1}}};
}

Vec3 toSun(const Look& look) {
  return towards(look.sunBearing, look.sunHeight);
}

MeshLayer emptyLayer(const Pool& model, const Perspective& view) {
  return {.vertexShader = "pool_mesh.vert",
          .camera = view.matrix(),
          .uniforms = {{"eye", model.look.camera.eye()},
                       {"toSun", toSun(model.look)},
                       {"extent", view.extent()},
                       {"cell", view.cell()},
                       {"lighting", int(model.look.lighting)}}};
}

// clang-format off
//> mesh
// Each point is stored once, in one vertex array. Triangles name
// their corners by number, and six of them share each vertex.
Mesh surfaceMesh(const Pool& model, const Perspective& view,
                 int stride) {
  const std::vector columns = everyNth(model.sheet.columns, stride);
  const std::vector rows = everyNth(model.sheet.rows, stride);
  Mesh mesh;
  for (const int j : rows)
    for (const int i : columns)
      mesh.vertices.push_back(vertexAt(model, view, {i, j}));

  const std::uint32_t width = sizeOf(columns);
  for (std::uint32_t j = 0; j + 1 < rows.size(); ++j)
    for (std::uint32_t i = 0; i + 1 < width; ++i) {
      const std::uint32_t low = i + width * j;
      const std::uint32_t top = low + width;
      for (const auto v : {low, low + 1, top + 1, low, top + 1, top})
        mesh.indices.push_back(v);
    }
  return mesh;
}
//<
// clang-format on

Mesh plainSurface(const Pool& model, const Perspective& view) {
  // Beyond this many points a side, triangles are smaller than pixels.
  constexpr int mostThatShow = 256;
  const int stride = 1 + (std::max(model.columns, model.rows) - 1) / mostThatShow;
  Mesh mesh = surfaceMesh(model, view, stride);
  mesh.columns = sizeOf(everyNth(model.sheet.columns, stride));
  mesh.fragmentShader = model.look.surface == Surface::Wire ? "pool_wire.frag" : "pool_solid.frag";
  return mesh;
}

void show(MeshLayer layer, const Perspective& view, Scene& scene) {
  Canvas(scene, scene.whole()).meshes(std::move(layer));
  scene.fromWorld = [view](Vec2 point) { return view.project(view.place(point, 0)); };
  scene.toWorld = [view](Vec2 point) { return view.toWorld(point); };
}

void drawBare(const Pool& model, Scene& scene) {
  const Perspective view(model, scene, 0);
  MeshLayer layer = emptyLayer(model, view);
  layer.meshes.push_back(plainSurface(model, view));
  layer.meshes.push_back(depthsMesh(model, view));
  show(std::move(layer), view, scene);

  Sketch sketch(scene, view);
  drawRim(sketch, model);
  drawHairs(sketch, model);
  drawExciters(sketch, model);
  if (model.look.lighting) drawLambert(sketch, model, scene);
  drawPicked(sketch, model);
  drawStencil(sketch, model, scene);
}

}  // namespace spindrift::pool
