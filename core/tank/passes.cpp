#include "core/math/vectorised.h"
#include "core/tank/flow.h"

namespace spindrift::tank {
namespace {

// Grids without their walls, woven into the channels of one texture.
// A lone grid is folded into four, as tank_cells.glsl describes.
class Texels {
 public:
  Texels(const char* name, int channels, std::vector<Grid*> grids)
      : name_(name),
        channels_(channels),
        grids_(std::move(grids)),
        side_((size() + (folded() ? 1 : 0)) / (folded() ? 2 : 1)),
        values_(static_cast<std::size_t>(channels) * side_ * side_) {
    pair([](float cell, float& texel) { texel = cell; });
  }

  DataTexture texture() {
    return {name_, side_, side_, channels_, values_};
  }
  void unpack() {
    pair([](float& cell, float texel) { cell = texel; });
  }

 private:
  int size() const { return grids_.front()->columns(); }
  bool folded() const { return grids_.size() == 1; }

  // Each layout has its own loop, which a compiler can vectorise.
  void pair(auto copy) {
    for (int j = 0; j < side_; ++j) {
      float* texels = &values_[channels_ * side_ * j];
      if (folded())
        pairFolded(j, texels, copy);
      else if (channels_ == 2)
        pairRow<2, 2>(j, texels, copy);
      else
        pairRow<3, 4>(j, texels, copy);
    }
  }

  template <int count, int channels>
  void pairRow(int j, float* texels, auto copy) {
    std::array<float*, count> rows{};
    for (int k = 0; k < count; ++k) rows[k] = &(*grids_[k])(1, j + 1);
    INDEPENDENT
    for (int i = 0; i < side_; ++i)
      for (int k = 0; k < count; ++k)
        copy(rows[k][i], texels[channels * i + k]);
  }

  void pairFolded(int j, float* texels, auto copy) {
    float* low = &(*grids_[0])(1, j + 1);
    float* high = &(*grids_[0])(1, size() - j);
    const int last = size() - 1;
    for (int i = 0; i < side_; ++i, texels += 4) {
      copy(low[i], texels[0]);
      copy(low[last - i], texels[1]);
      copy(high[i], texels[2]);
      copy(high[last - i], texels[3]);
    }
  }

  const char* name_;
  int channels_;
  std::vector<Grid*> grids_;
  int side_;
  std::vector<float> values_;
};

std::vector<Uniform> withJets(const Jets& jets,
                              std::vector<Uniform> uniforms) {
  static constexpr std::array<std::array<const char*, 5>, 4> names{
      {{"jets[0].centre", "jets[0].radius", "jets[0].push",
        "jets[0].pour", "jets[0].ink"},
       {"jets[1].centre", "jets[1].radius", "jets[1].push",
        "jets[1].pour", "jets[1].ink"},
       {"jets[2].centre", "jets[2].radius", "jets[2].push",
        "jets[2].pour", "jets[2].ink"},
       {"jets[3].centre", "jets[3].radius", "jets[3].push",
        "jets[3].pour", "jets[3].ink"}}};
  for (int k = 0; k < sizeOf(jets); ++k) {
    const auto& [centre, radius, push, pour, ink] = names[k];
    uniforms.insert(uniforms.end(), {{centre, jets[k].centre},
                                     {radius, jets[k].radius},
                                     {push, jets[k].push},
                                     {pour, jets[k].pour},
                                     {ink, jets[k].ink}});
  }
  return uniforms;
}

// clang-format off
//> passes
// A frame is a list of passes: a shader, the texture that it draws
// into, its uniforms, and how often it is repeated.
std::vector<Pass> passesOf(const Step& s) {
  const int sweeps = s.diffusionSweeps;
  return {
      {"tank_stir.frag", "velocity", withJets(s.jets, {})},
      {"tank_copy.frag", "previous", {}, sweeps > 0 ? 1 : 0},
      {"tank_diffuse.frag", "velocity", {{"a", s.a}}, sweeps},
      {"tank_advect.frag", "velocity", {{"dt", s.dt}}},
      {"tank_divergence.frag", "divergence"},
      {"tank_clear.frag", "pressure", {}, s.warm ? 0 : 1},
      {"tank_jacobi.frag", "pressure", {}, s.pressureSweeps},
      {"tank_subtract.frag", "velocity", {{"damping", s.damping}}},
      {"tank_carry.frag", "dye",
       withJets(s.jets, {{"dt", s.dt}, {"kept", s.dyeKept}})}};
}
//<
// clang-format on

int passesInRound(int size) {
  constexpr int mostTexels = 1 << 22;
  return std::min(mostTexels / (size * size), 256);
}

}  // namespace

int gpuRoundsOf(const Step& step, int size) {
  return roundsFor(passesOf(step), passesInRound(size));
}

void stepOnGpu(Flow& flow, const Step& step, int round, GpuPort& gpu) {
  std::vector<Pass> passes =
      passesIn(round, passesOf(step), passesInRound(flow.size()));
  for (Pass& pass : passes)
    pass.uniforms.push_back({"size", flow.size()});
  Fluid& fluid = flow.fluid;
  auto& [red, green, blue] = flow.dye;
  std::vector<Texels> kept;
  kept.emplace_back("divergence", 4, std::vector{&fluid.divergence});
  kept.emplace_back("pressure", 4, std::vector{&fluid.pressure});
  std::vector<DataTexture> textures;
  const bool onlySweeps =
      passes.size() == 1 &&
      passes.front().shader == std::string_view("tank_jacobi.frag");
  if (!onlySweeps) {
    kept.emplace_back(
        "velocity", 2,
        std::vector{&fluid.velocity.x, &fluid.velocity.y});
    kept.emplace_back("dye", 4, std::vector{&red, &green, &blue});
    // A later round may go on diffusing, after another run's turn.
    if (gpuRoundsOf(step, flow.size()) > 1) {
      if (round == 0) fluid.previous = fluid.velocity;
      kept.emplace_back(
          "previous", 2,
          std::vector{&fluid.previous.x, &fluid.previous.y});
    } else {
      textures.push_back({"previous", flow.size(), flow.size(), 2});
    }
  }
  for (Texels& texels : kept) textures.push_back(texels.texture());
  gpu.runPasses(passes, textures);
  for (Texels& texels : kept) texels.unpack();
  flow.applyAllWalls();
}

}  // namespace spindrift::tank
