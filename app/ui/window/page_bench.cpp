#include "app/ui/window/page_bench.h"

#include <QApplication>

#include "app/ui/panes/plots/plot_pane.h"
#include "app/ui/panes/view/scene_view.h"
#include "app/ui/window/main_window.h"

namespace spindrift {
namespace {

constexpr Frame usualLength = 600;

double timed(const std::function<void()>& work) {
  const double before = steadyMs();
  work();
  return steadyMs() - before;
}

double median(const std::function<double()>& sample) {
  std::vector<double> samples(21);
  std::ranges::generate(samples, sample);
  std::ranges::sort(samples);
  return samples[samples.size() / 2];
}

void settle(const Player& player) {
  while (player.busy()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

Frame farthestFromKeyframe(const Timeline& timeline, Frame from, Frame end) {
  Frame farthest = from;
  for (Frame frame = from; frame < end; ++frame)
    if (timeline.replayTo(frame) >= timeline.replayTo(farthest)) farthest = frame;
  return farthest;
}

double framesShown(Player& player, SceneView& view) {
  constexpr double milliseconds = 1200;
  int shown = 0;
  Frame last = player.frame();
  const auto counting = QObject::connect(&view, &SceneView::painted, [&] {
    shown += std::exchange(last, player.frame()) != player.frame() ? 1 : 0;
  });
  player.clock().setUncapped(true);
  player.clock().setPlaying(true);
  const double start = steadyMs();
  while (steadyMs() - start < milliseconds) QApplication::processEvents();
  const double fps = 1000 * shown / (steadyMs() - start);
  player.clock().setUncapped(false);
  QObject::disconnect(counting);
  return fps;
}

}  // namespace

void benchPages(Graphics& graphics, std::span<const Lesson* const> lessons,
                const std::vector<Change>& changes, const std::function<void(const PageSpeed&)>& measured) {
  MainWindow window(&graphics);
  window.resize(1440, 900);
  window.whereabouts().showPlayer();
  window.show();
  Player& player = window.player();
  auto& view = *window.findChild<QWidget*>("viewPane")->findChild<SceneView*>("view");
  auto& plots = *window.findChild<PlotPane*>();
  QApplication::processEvents();
  for (const Lesson* lesson : lessons) {
    PageSpeed speed{lesson};
    speed.openMs = timed([&] {
      player.open(builtInPage(*lesson), changes);
      window.whereabouts().showPlayer();
      window.repaint();
    });
    settle(player);
    player.clock().seek(usualLength);
    settle(player);
    window.finishPreWarming();
    constexpr Frame fifth = usualLength / 5;
    for (Frame from = 0; from < usualLength; from += fifth) {
      const Frame farthest = farthestFromKeyframe(player.timeline(), from, from + fifth);
      speed.seekMs = std::max(speed.seekMs, timed([&] {
                                player.clock().seek(farthest);
                                settle(player);
                              }));
    }
    player.clock().seek(usualLength);
    settle(player);

    Timeline copy(player.timeline(), 0);
    copy.forgetFuture();
    speed.stepMs = median([&] { return timed([&] { copy.seek(copy.frame() + 1); }); });
    speed.drawMs = median([&] {
      emit player.stateChanged();
      return timed([&] { view.repaint(); });
    });
    speed.plotMs = median([&] { return timed([&] { plots.redrawNow(); }); });
    speed.fps = framesShown(player, view);
    measured(speed);
  }
}

}  // namespace spindrift
