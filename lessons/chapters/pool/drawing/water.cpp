#include <array>

#include "core/math/vectorised.h"
#include "lessons/chapters/pool/drawing.h"

namespace spindrift::pool {
namespace {

// In the camera's units.
constexpr float floorDepth = 0.3F;
constexpr float kerb = 0.06F;
constexpr float coping = 0.085F;
// Room for the paving to fade out over a pixel.
constexpr float fringe = 0.03F;

constexpr std::array<Vec2, 5> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

// A band round the pool, between two loops that each lie `x` beyond the rim and at the height `y`.
Mesh band(const char* shader, Vec2 extent, Vec2 from, Vec2 to) {
  Mesh mesh{shader};
  for (int side = 0; side < 4; ++side) {
    const Vec3 inwards(-(corners[side] + corners[side + 1]) / 2.0F, 0);
    for (const std::uint32_t v : {0U, 1U, 3U, 0U, 3U, 2U}) mesh.indices.push_back(4 * side + v);
    for (const Vec2 loop : {from, to})
      for (const Vec2 corner : {corners[side], corners[side + 1]})
        mesh.vertices.push_back({{corner * (extent + loop.x), loop.y}, inwards, 1});
  }
  return mesh;
}

// The walls need reach no lower than this: the water's shader draws what is under it.
float lowestAtRim(const Mesh& surface, const Perspective& view) {
  const Box inner = Box::around(Vec2(0), view.extent() - view.cell() / 2);
  float lowest = 0;
  for (const MeshVertex& vertex : surface.vertices)
    if (!inner.contains(vertex.position)) lowest = std::min(lowest, vertex.position.z);
  return lowest - 0.01F;
}

// Every point's normal and curvature, so that the mesh itself can be coarser.
VECTORISED MeshMap surfaceMap(const Pool& model, const Perspective& view) {
  const Sheet& sheet = model.sheet;
  const float perCurve = 1 / (model.look.spacing * view.cell());
  MeshMap map{sheet.columns, sheet.rows};
  map.cells.reserve(sheet.count());
  for (int j = 0; j < sheet.rows; ++j)
    for (int i = 0; i < sheet.columns; ++i)
      map.cells.emplace_back(shownNormal(model, {i, j}),
                             perCurve * float(laplacian(sheet, i, j, model.rule.rim)));
  return map;
}

void addWater(MeshLayer& layer, const Pool& model, const Perspective& view) {
  // Software GL pays for a shader by the triangle as well as by the pixel.
  constexpr int mostASide = 32;
  const Optics& optics = model.look.optics;
  const Vec3 bent = glm::refract(-toSun(model.look), Vec3(0, 0, 1), 1 / optics.refraction);
  layer.uniforms.insert(layer.uniforms.end(), {{"reflection", optics.reflection},
                                               {"fresnel", int(optics.fresnel)},
                                               {"tint", optics.tint},
                                               {"refraction", optics.refraction},
                                               {"caustics", optics.caustics},
                                               {"toSunBelow", -bent}});
  layer.map = surfaceMap(model, view);
  Mesh water = surfaceMesh(model, view, 1 + (std::max(model.columns, model.rows) - 1) / mostASide);
  water.fragmentShader = "pool_water.frag";
  for (MeshVertex& vertex : water.vertices) vertex.position.z = std::max(vertex.position.z, -floorDepth);
  layer.meshes.push_back(std::move(water));
}

// Chance is a function of the frame, so the drops that are about to land are already known.
void drawFallingDrops(Sketch& sketch, const Pool& model) {
  constexpr int framesSeen = 18;
  constexpr Vec3 fall(0.006F, 0, 0.05F);
  for (int ahead = 0; ahead < framesSeen; ++ahead)
    if (const auto drop = dropAt(model.rain, model.sheet, model.seed, model.frame + ahead)) {
      const Vec3 head = placeOf(model, sketch.view(), drop->centre) + float(ahead) * fall;
      const Rgba colour = rgba(0xe4f4ff, 1 - float(ahead) / framesSeen);
      sketch.line(head, head + 2.5F * fall, 1.2F, faded(colour, 0.45F));
      sketch.dot(head, 1.6F, colour);
    }
}

}  // namespace

void drawWater(const Pool& model, Scene& scene) {
  const Perspective view(model, scene, coping);
  MeshLayer layer = emptyLayer(model, view);
  layer.uniforms.insert(layer.uniforms.end(), {{"floorDepth", floorDepth},
                                               {"kerb", kerb},
                                               {"coping", coping},
                                               {"background", Rgb(scene.background)}});
  if (model.look.surface == Surface::Solid && model.look.lighting)
    addWater(layer, model, view);
  else
    layer.meshes.push_back(plainSurface(model, view));
  const float foot = std::max(lowestAtRim(layer.meshes.front(), view), -floorDepth);
  layer.meshes.push_back(band("pool_wall.frag", view.extent(), {0, foot}, {0, kerb}));
  layer.meshes.push_back(
      band("pool_outside.frag", view.extent(), {coping, std::min(2 * foot, -0.14F)}, {coping, kerb}));
  layer.meshes.push_back(
      band("pool_paving.frag", view.extent(), {-fringe, kerb + 0.002F}, {coping + fringe, kerb + 0.002F}));
  show(std::move(layer), view, scene);

  Sketch sketch(scene, view);
  drawFallingDrops(sketch, model);
  drawHairs(sketch, model);
  drawExciters(sketch, model);
  drawPicked(sketch, model);
}

}  // namespace spindrift::pool
