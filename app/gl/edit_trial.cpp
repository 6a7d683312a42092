// Tries a learner's shader edits before they are let near the view.

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>

#include "app/gl/graphics.h"
#include "app/gl/loop_guard.h"
#include "app/gl/programs.h"

namespace spindrift {
namespace {

constexpr int longestEdit = 20'000;

// Drivers write "0:12(5): error: …", "0(12) : error C0000: …" or "ERROR: 0:12: …".
std::vector<ShaderFault> faultsIn(const QString& log, const std::vector<ShaderEdit>& edits) {
  static const QRegularExpression place(R"(\d+[:(](\d+)\)?(?:\(\d+\))?\s*:\s*(?:error[^:]*:)?\s*(.*))");
  std::vector<ShaderFault> faults;
  for (const QString& entry : log.split('\n').filter("error", Qt::CaseInsensitive)) {
    const auto match = place.match(entry);
    const int number = match.captured(1).toInt();
    const int edit = number / Programs::linesPerEdit - 1;
    if (edit >= 0 && edit < sizeOf(edits))
      faults.push_back({edit,
                        std::min<int>(number % Programs::linesPerEdit, int(edits[edit].text.count('\n'))),
                        match.captured(2)});
    else
      faults.push_back({.message = match.hasMatch() ? match.captured(2) : entry.section("error: ", -1)});
  }
  if (faults.empty()) faults.push_back({.message = log.simplified()});
  return faults;
}

// A slow shader would hold up the window, so the picture grows only for as long as it stays quick.
QString whyNotDrawable(Graphics& graphics, const std::function<void(bool)>& setStrict, const Scene& scene) {
  constexpr int longestMs = 100;
  graphics.image(scene, {1, 1});
  for (int width = 2; width <= 512; width *= 2) {
    const QSize size(width, width * 5 / 8);
    QImage picture;
    const auto msToDraw = [&] {
      QElapsedTimer clock;
      clock.start();
      picture = graphics.image(scene, size);
      return clock.elapsed();
    };
    // The last is nearly the size of the view.
    const int allowedMs = width < 512 ? longestMs : 4 * longestMs;
    // One stall may be a busy machine's, or the driver's as it compiles.
    const bool stalled = msToDraw() > allowedMs;
    const bool slow = stalled && msToDraw() > allowedMs;
    if (width <= 64) {
      setStrict(true);
      const bool ends = graphics.image(scene, size) == picture;
      setStrict(false);
      if (!ends)
        return Phrase("A loop never ends, or takes more than %L1 turns for one pixel.")
            .text()
            .arg(mostLoopTurns);
    }
    if (slow) return Phrase("That takes too long to draw.").text();
  }
  return {};
}

}  // namespace

std::vector<ShaderFault> Graphics::tryEdits(std::vector<ShaderEdit> edits, const Scene& scene) {
  if (std::ranges::any_of(edits, [](const ShaderEdit& edit) { return edit.text.size() > longestEdit; }))
    return {{.message = Phrase("A shader may have at most %L1 characters.").text().arg(longestEdit)}};
  // Asked for each time, since a trial may cost the context.
  std::vector<ShaderEdit> lastGood = programs().edits();
  programs().setEdits(edits, Programs::OnFault::Throw);
  // Qt would print the whole source of a shader that fails.
  const QtMessageHandler usual =
      qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
  const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
  std::vector<ShaderFault> faults;
  try {
    const auto setStrict = [this](bool strict) { programs().setStrict(strict); };
    if (const QString why = edits.empty() ? QString() : whyNotDrawable(*this, setStrict, scene);
        !why.isEmpty())
      faults = {{.message = why}};
  } catch (const GraphicsError& error) {
    faults = faultsIn(error.what(), edits);
  }
  if (faults.empty() && !edits.empty() && !programs().hasCompiled(edits.back().file))
    faults = {{.message = Phrase("With these settings the picture does not use this code.").text()}};
  programs().setEdits(faults.empty() ? std::move(edits) : std::move(lastGood),
                      Programs::OnFault::UseOriginal);
  return faults;
}

}  // namespace spindrift
