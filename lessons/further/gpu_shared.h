#pragma once

#include <span>

#include "core/sim/twin.h"
#include "lessons/recipe.h"
#include "lessons/scene/canvas.h"

namespace spindrift::further {

// A square for the world, and beside or below it a square for each of a few textures.
class TexturePanels {
 public:
  TexturePanels(Scene& scene, int textures);

  const Box& main() const { return main_; }
  // Draws texture k under its title. On the canvas, texel (i, j) is the unit square from that point.
  Canvas show(int k, const QString& title, Ink ink, ImageLayer image);

 private:
  Scene* scene_;
  Box main_;
  std::vector<Box> slots_;
};

inline SnippetName passCode(const std::string& file, const char* name = "main") {
  return {.file = "resources/shaders/" + file, .name = name, .steps = true};
}

inline Listing pingPongCode() {
  return {"ping-pong", {{"app/gl/pass_runner.cpp", "pass"}, {"app/gl/pass_runner.cpp", "read-back"}}};
}

// The parameters `device`, `twin` and `inspector`.
template <class Model, class State>
void offerDevices(Recipe<Model>& recipe, Twinned<State> Model::* states) {
  recipe.parameter({.id = "device",
                    .label = "Device",
                    .help = "What steps the water that you see.",
                    .choices = {{"gpu", "GPU"}, {"cpu", "CPU"}}},
                   states, &Twinned<State>::device);
  recipe.parameter({.id = "twin",
                    .label = "CPU twin",
                    .help = "Beside the GPU, the CPU repeats each frame from the same start, or runs on by "
                            "itself, or rests.",
                    .choices = {{"follows", "Follows"}, {"free", "Free"}, {"off", "Off"}}},
                   states, &Twinned<State>::mode);
  recipe.parameter({.id = "inspector",
                    .label = "Show the textures",
                    .help = "Draws the numbers as the GPU stores them.",
                    .initial = 1,
                    .scope = Scope::View},
                   &Model::inspector);
  recipe.without = {"on the CPU", {{"device", "cpu"}}};
}

}  // namespace spindrift::further
