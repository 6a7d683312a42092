#include "core/pool/pool.h"
#include "core/sim/model_simulation.h"
#include "lessons/chapters/pool/drawing.h"
#include "tests/support/trial.h"

using namespace spindrift;
using namespace spindrift::pool;

namespace {

// A lesson that is steered as the window steers it.
class Steered {
 public:
  explicit Steered(const QString& items = {}, const QString& lesson = "pool/rain")
      : trial_(lesson, items), state_(trial_.state(5).clone()) {}

  void steer(Steering steering) {
    for (const auto& [id, value] : lesson().steer(*state_, steering)) {
      const int index = indexOf(lesson().parameters, id).value();
      const Parameter& parameter = lesson().parameters[index];
      state_->adjust({index, std::clamp(value, parameter.min, parameter.max)});
    }
  }
  const Lesson& lesson() const { return trial_.lesson(); }
  const Simulation& state() const { return *state_; }
  const Pool& model() const { return modelOf<Pool>(*state_); }
  Camera camera() const { return model().look.camera; }

 private:
  Trial trial_;
  std::unique_ptr<Simulation> state_;
};

const QStringList lessons{"pool/grid",   "pool/exciters", "pool/edges",
                          "pool/weight", "pool/lighting", "pool/rain"};

}  // namespace

class PoolSteeringTest : public QObject {
  Q_OBJECT

 private slots:
  void keysMoveTheEyeTheWayTheySay() {
    const std::map<char, Vec3> headings{{'W', {0, 1, 0}},  {'S', {0, -1, 0}}, {'R', {0, 0, 1}},
                                        {'F', {0, 0, -1}}, {'C', {-1, 0, 0}}, {'V', {1, 0, 0}}};
    for (const auto& [key, heading] : headings) {
      Steered pool("turn=0");
      const Camera before = pool.camera();
      pool.steer({.key = key});
      VERIFY_NEAR(glm::dot(glm::normalize(pool.camera().eye() - before.eye()), heading), 1, 1e-4);
      QVERIFY(pool.camera().forward() == before.forward());
    }
  }

  void keysTurnTheHeadOnTheSpot() {
    const std::map<char, Vec2> glances{{'A', {-1, 0}}, {'D', {1, 0}}, {'Y', {0, -1}}, {'X', {0, 1}}};
    for (const auto& [key, glance] : glances) {
      Steered pool;
      const Camera before = pool.camera();
      pool.steer({.key = key});
      VERIFY_NEAR(glm::distance(pool.camera().eye(), before.eye()), 0, 1e-5);
      VERIFY_NEAR(glm::dot(unit(before.seen(before.eye() + pool.camera().forward())), glance), 1, 1e-3);
    }
  }

  void dragOrbitsAndWheelZooms() {
    Steered pool("turn=-170");
    const float distance = glm::length(pool.camera().eye());
    pool.steer({.drag = {100, -50}});
    VERIFY_NEAR(pool.camera().turn, 150, 1e-3);
    VERIFY_NEAR(pool.camera().tilt, 46, 1e-3);
    VERIFY_NEAR(glm::length(pool.camera().eye()), distance, 1e-5);
    pool.steer({.wheel = 2});
    QVERIFY(glm::length(pool.camera().eye()) < 0.9F * distance);
  }

  void noSteeringDisturbsTheWaterOrGoesUnderIt() {
    Steered pool("rain_rate=1");
    const auto hash = pool.state().hash();
    for (int move = 0; move < 3000; ++move) {
      const auto roll = [&](int which) { return 2 * chance(3, move / 20, which) - 1; };
      if (move / 20 % 3 == 0)
        pool.steer({.drag = 20.0F * Vec2(roll(0), roll(1)), .wheel = roll(2)});
      else
        pool.steer({.key = pool.lesson().keys[int(10 * chance(4, move / 20, 0))].key});
      QVERIFY(pool.camera().eye().z > 0.1F);
    }
    QCOMPARE(pool.state().hash(), hash);
  }

  void digitsFlipTheirSwitches() {
    Steered pool;
    QString keys;
    for (const KeyControl& control : pool.lesson().keys) keys += control.key;
    QCOMPARE(keys, "WSADYXRFCV123");
    for (const bool on : {false, true}) {
      for (const char key : {'1', '2', '3'}) pool.steer({.key = key});
      QCOMPARE(pool.model().rain.falling, on);
      QCOMPARE(pool.model().look.surface == Surface::Solid, on);
      QCOMPARE(pool.model().look.lighting, on);
    }
  }

  void everyViewShowsTheWholePoolAndPointsTrue() {
    for (const QString& lesson : lessons)
      for (const Vec2 size : {Vec2(730, 420), Vec2(500, 500), Vec2(400, 700), Vec2(1260, 540)}) {
        const Steered pool("", lesson);
        Scene scene{.size = Scene::sizeForView(size)};
        pool.lesson().draw(pool.state(), scene);
        const glm::mat4 camera = std::get<MeshLayer>(scene.layers.front().content).camera;
        const Perspective view(pool.model(), scene, 0);
        for (const Vec2 share : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1), Vec2(0.3, 0.6)}) {
          const Vec2 point = pool.model().sheet.across(share);
          const glm::vec4 clip = camera * glm::vec4(view.place(point, 0), 1);
          const Vec2 drawnAt = scene.whole().at(Vec2(clip) / clip.w / 2.0F + 0.5F);
          QVERIFY2(scene.stage().contains(drawnAt) && drawnAt.y > 34, qPrintable(lesson));
          VERIFY_NEAR(glm::distance(scene.toWorld(drawnAt).value(), point), 0, 1e-2);
        }
        QVERIFY(!scene.toWorld(scene.size - 2.0F));
      }
  }

  void normalsStandOnASlope() {
    Sheet sheet({8, 8});
    for (int p = 0; p < sheet.count(); ++p)
      sheet.height[p] = 0.1 * sheet.pointOf(p).x - 0.05 * sheet.pointOf(p).y;
    VERIFY_NEAR(glm::distance(normalAt(sheet, 3, 4, Rim::Free, 0.05F), glm::normalize(Vec3(-2, 1, 1))), 0,
                1e-6);
  }
};

QTEST_GUILESS_MAIN(PoolSteeringTest)
#include "pool_steering_test.moc"
