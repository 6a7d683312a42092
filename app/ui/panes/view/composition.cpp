#include "app/ui/panes/view/composition.h"

#include "lessons/course/pages/hiding.h"
#include "lessons/kit/canvas.h"

namespace spindrift {
namespace {

void drawProbes(const Player& player, Scene& scene) {
  const std::vector<Vec2> places = atProbes(player, player.lesson().pickPlace);
  Canvas canvas(scene, scene.whole());
  for (int i = 0; i < sizeOf(places); ++i) {
    const auto at = scene.fromWorld(places[i]);
    if (!at) continue;
    canvas.arrow(*at + Vec2(0, 30), *at + Vec2(0, 7), 2.4F, rgba(probeInk(i)));
    canvas.label({*at + Vec2(0, 39), QString::number(probedElement(player, i)), probeInk(i), Align::Centre,
                  Face::Numbers, true});
  }
}

}  // namespace

Scene sceneOf(const Player& player, QSize room) {
  const Lesson& lesson = player.lesson();
  const Ghost* ghost = player.ghost();
  const Timeline* other = ghost != nullptr ? ghost->timeline() : nullptr;
  const bool overlaid = other != nullptr && !ghost->standsBeside();
  Scene scene{.size = Scene::sizeForView(Vec2(room.width(), room.height())),
              .ghostReach = overlaid ? lesson.ghostReach(other->state()) : 0};
  lesson.draw(player.shownState(), scene);
  dropTellingLabels(player.page(), lesson, player.shownState(), scene);
  if (overlaid) lesson.drawGhost(other->state(), scene);
  drawProbes(player, scene);
  if (const Inside* inside = player.inside(); inside != nullptr && inside->stop() != nullptr) {
    scene.picked = scene.fromWorld(lesson.pickPlace(player.shownState()));
    drawDiagram(diagramOf(lesson, *inside->stop()), inside->walk().notes(), inside->notesShown(), scene);
  }
  return scene;
}

QImage pictureOf(const Player& player, QSize pixels) {
  return pictureOf(*player.graphics(), sceneOf(player, pixels), pixels);
}

}  // namespace spindrift
