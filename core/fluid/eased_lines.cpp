#include "core/fluid/eased_lines.h"

namespace spindrift {

EasedLines::EasedLines() {
  look.pick = 22 * 54 + 28;
  look.shown = Shown::Nothing;
}

StreakStyle EasedLines::streakStyle() const {
  return {.view = inside(),
          .length = look.length,
          .thickness = 0.2F * lineSpacing,
          .reference = look.reference,
          .seconds = float(seconds()),
          .mix = streakLook.mix};
}

int EasedLines::pickedLineIndex() const {
  return std::min(look.pick, sizeOf(lines.all) - 1);
}

Element EasedLines::watched() const {
  const glm::ivec2 cell =
      nearestCell(fluid.pressure, pickedLine().anchor);
  return {cell.x, cell.y};
}

void arrange(EasedLines& model, const LineLayout& layout) {
  if (layout != model.lines.layout)
    model.lines = makeLines(layout, model.fluid.velocity, model.seed);
}

void beginRun(EasedLines& model, std::uint64_t seed) {
  model.seed = seed;
  absorbEvent(model, [] {});
}

void absorbEvent(EasedLines& model,
                 const std::function<void()>& event) {
  absorbEvent(static_cast<Flow&>(model), event);
  arrange(model,
          LineLayout::covering(model.inside(), model.lineSpacing, 0));
}

void digestState(const EasedLines& model, Digest& digest) {
  digestState(static_cast<const Flow&>(model), digest);
  for (const Line& line : model.lines.all)
    digest.add(line.anchor, line.eased, line.easedRate, line.whim);
}

std::size_t heapBytes(const EasedLines& model) {
  return heapBytes(static_cast<const Flow&>(model)) +
         sizeof(Line) * model.lines.all.size();
}

}  // namespace spindrift
