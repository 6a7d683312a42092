#include <array>

#include "lessons/pool/recipes.h"

namespace spindrift::pool {
namespace {

struct CameraKey {
  KeyControl control;
  Stride stride;
};

constexpr float pace = 0.06F;
constexpr float degrees = 1.5F;

const std::array<CameraKey, 10>& cameraKeys() {
  static const std::array<CameraKey, 10> keys{{{{'W', "Forward"}, {.ahead = pace}},
                                               {{'S', "Back"}, {.ahead = -pace}},
                                               {{'A', "Turn left"}, {.turn = degrees}},
                                               {{'D', "Turn right"}, {.turn = -degrees}},
                                               {{'Y', "Look down"}, {.tilt = degrees}},
                                               {{'X', "Look up"}, {.tilt = -degrees}},
                                               {{'R', "Rise"}, {.rise = pace}},
                                               {{'F', "Sink"}, {.rise = -pace}},
                                               {{'C', "Step left"}, {.aside = -pace}},
                                               {{'V', "Step right"}, {.aside = pace}}}};
  return keys;
}

struct CameraSlider {
  Parameter parameter;
  float Camera::* value;
};

const std::array<CameraSlider, 6>& cameraSliders() {
  constexpr double reach = 12;
  static const std::array<CameraSlider, 6> sliders{{
      {{"turn", "Camera turn", "The camera's bearing round the pool, in degrees.", 15, -180, 180},
       &Camera::turn},
      {{"tilt", "Camera tilt", "How steeply the camera looks down, in degrees.", 32, Camera::lowestTilt,
        Camera::highestTilt},
       &Camera::tilt},
      {{"zoom", "Zoom", "How close the camera is.", 1, 0.4, 5, 0.4}, &Camera::zoom},
      {{"camera_x", "Look at x", "The place that the camera orbits: ±1 is the rim.", 0, -reach, reach},
       &Camera::x},
      {{"camera_y", "Look at y", "The place that the camera orbits: ±1 is the rim.", 0, -reach, reach},
       &Camera::y},
      {{"camera_z", "Look at z", "The height of the place that the camera orbits.", 0, -reach, reach},
       &Camera::z},
  }};
  return sliders;
}

Camera steered(const Camera& camera, const Steering& steering) {
  for (const CameraKey& key : cameraKeys())
    if (key.control.key == steering.key) return walked(camera, key.stride);
  // The pool turns with the pointer, as if held by its near side.
  Camera moved = orbited(camera, -0.4F * steering.drag.x, -0.3F * steering.drag.y);
  moved.tilt = std::max(moved.tilt, std::min(camera.tilt, 4.0F));
  moved.zoom *= std::pow(1.1F, steering.wheel);
  return moved;
}

Adjustments steerCamera(const Pool& m, Steering steering) {
  const Camera moved = steered(m.look.camera, steering);
  Adjustments adjustments;
  for (const auto& [parameter, value] : cameraSliders())
    if (moved.*value != m.look.camera.*value) adjustments.emplace_back(parameter.id, moved.*value);
  return adjustments;
}

}  // namespace

void offerCamera(PoolRecipe& recipe) {
  for (auto [parameter, value] : cameraSliders()) {
    parameter.scope = Scope::View;
    recipe.parameter(parameter, &Pool::look, &Look::camera, value);
  }
  for (const CameraKey& key : cameraKeys()) recipe.keys.push_back(key.control);
  recipe.steer = steerCamera;
}

void offerToggle(PoolRecipe& recipe, const KeyControl& key, bool (*isOn)(const Pool&)) {
  const auto comesLater = [&](const KeyControl& other) { return other.key > key.key && other.key <= '9'; };
  recipe.keys.insert(std::ranges::find_if(recipe.keys, comesLater), key);
  recipe.steer = [=, others = recipe.steer](const Pool& m, Steering steering) {
    return steering.key == key.key ? Adjustments{{key.flips, isOn(m) ? 0 : 1}} : others(m, steering);
  };
}

}  // namespace spindrift::pool
