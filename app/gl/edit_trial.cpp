// Tries a learner's shader edits before they are let near the view.

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QScopeGuard>

#include "app/gl/graphics.h"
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

// An endless loop would hang the window, so the picture grows only for as long as it stays quick.
bool isTooSlow(Graphics& graphics, const Scene& scene) {
  constexpr int longestMs = 400;
  graphics.image(scene, {8, 5});
  for (int width = 8; width <= 512; width *= 2) {
    QElapsedTimer clock;
    clock.start();
    graphics.image(scene, {width, width * 5 / 8});
    if (clock.elapsed() > longestMs) return true;
  }
  return false;
}

}  // namespace

std::vector<ShaderFault> Graphics::tryEdits(std::vector<ShaderEdit> edits, const Scene& scene) {
  if (std::ranges::any_of(edits, [](const ShaderEdit& edit) { return edit.text.size() > longestEdit; }))
    return {{.message = Phrase("A shader may have at most %L1 characters.").text().arg(longestEdit)}};
  Programs& all = programs();
  std::vector<ShaderEdit> lastGood = all.edits();
  all.setEdits(edits, Programs::OnFault::Throw);
  // Qt would print the whole source of a shader that fails.
  const QtMessageHandler usual =
      qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
  const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
  std::vector<ShaderFault> faults;
  try {
    if (!edits.empty() && isTooSlow(*this, scene))
      faults = {{.message = Phrase("That takes too long to draw. Does a loop never end?").text()}};
  } catch (const GraphicsError& error) {
    faults = faultsIn(error.what(), edits);
  }
  if (faults.empty() && !edits.empty() && !all.hasCompiled(edits.back().file))
    faults = {{.message = Phrase("With these settings the picture does not use this code.").text()}};
  all.setEdits(faults.empty() ? std::move(edits) : std::move(lastGood), Programs::OnFault::UseOriginal);
  return faults;
}

}  // namespace spindrift
