#include "lessons/chapters/further/dye_vocabulary.h"

namespace spindrift::dye {
namespace {

Words words() {
  const auto code = [](const std::string& file, const char* name) { return kernel("fluid/" + file, name); };
  const Diagram dragged{.title = "Towards the brush's velocity",
                        .drawn = {{"brushVelocity", "brush", Ink::Pull},
                                  {"before", "old v", Ink::Muted},
                                  {"after", "new v", Ink::Speed}},
                        .listed = {{"weight", "weight", Ink::Pressure}}};
  const Diagram carried{
      Diagram::Kind::Weights,
      "Dye from upstream",
      {{"Vec2(i, j)", "cell"}},
      {{"v.at(i, j)", "v", Ink::Speed}, {"source", "from"}, {"dye.amount(i, j)", "new dye", Ink::Spring}}};
  const Diagram corrected{.title = "There and back",
                          .drawn = {{"dye.previous(i, j)", "old dye", Ink::Muted},
                                    {"back", "and back", Ink::Spring},
                                    {"error", "error", Ink::Divergence},
                                    {"forward(i, j)", "forward", Ink::Height},
                                    {"dye.amount(i, j)", "corrected", Ink::Pull}}};
  using namespace observable;
  return {{{{&phase::drag}, {code("brush", "drag-fluid"), code("brush", "cover")}, {dragged}},
           {{&phase::paint}, {code("brush", "paint-dye"), code("brush", "cover")}},
           {{&phase::carry}, {code("dye", "carry-dye"), drift::bilinear}, {carried}},
           {{&phase::correct}, {code("dye", "correct-dye")}, {corrected}},
           {{&phase::clamp}, {code("dye", "clamp-dye"), code("maccormack.h", "within-corners")}},
           {{&phase::renormalise}, {code("dye", "renormalise")}},
           {{&phase::pour}, {code("brush", "paint-dye")}},
           {{&phase::fade}, {code("dye", "fade-dye")}}},
          {{&total, "total dye", Ink::Spring},
           {&expected, "put in, less faded", Ink::Muted},
           {&inCell, "dye in the cell", Ink::Spring},
           {&peak, "most in a cell", Ink::Pull},
           {&contrast, "contrast", Ink::Pull},
           {&brushSpeed, "speed of the brush", Ink::Pull},
           {&lowest, "least in a cell", Ink::Divergence},
           {&plainPeak, "most, semi-Lagrangian", Ink::Height},
           {&plainContrast, "contrast, semi-Lagrangian", Ink::Height}}};
}

QString whyBlownUp(const DyedFlow& m) {
  const auto [low, high] = rangeOf(m.dye.amount);
  if (m.dyeing.clamp || high - low < 100) return drift::whyFlowBlewUp(m);
  return say("Without the clamp, each correction overshot the one before, until the dye passed a million.");
}

}  // namespace

const Vocabulary<DyedFlow>& vocabulary() {
  static const Vocabulary<DyedFlow> chapter(drift::flowVocabulary(), words(), {.whyBlownUp = whyBlownUp});
  return chapter;
}

}  // namespace spindrift::dye
