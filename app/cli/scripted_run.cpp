#include "app/cli/scripted_run.h"

#include "app/cli/terminal.h"
#include "lessons/input/input_error.h"
#include "lessons/input/table_text.h"
#include "lessons/input/text_file.h"
#include "lessons/start.h"

namespace spindrift {

ScriptedRun::ScriptedRun(const Command& command) : command_(command) {
  if (command.loads.empty()) return;
  const auto blank = command.lesson->create(command.values, command.seed, nullptr);
  for (const FieldFile& load : command.loads) {
    const Table shape = blank->field(load.field);
    const QString text = readTextFile(load.path);
    try {
      tables_.push_back(parseTable(text, shape.rows, shape.columns));
    } catch (const InputError& error) {
      throw InputError(Phrase("cannot load %1 from '%2': %3")
                           .text()
                           .arg(QString::fromStdString(command.lesson->fields[load.field].id), load.path,
                                error.message()));
    }
  }
}

bool ScriptedRun::wantsGpu() const {
  return command_.insistsOnGpu || asksForGpu(*command_.lesson, command_.values);
}

void ScriptedRun::start(const Display& display, TimelineOptions options) {
  const Lesson& lesson = *command_.lesson;
  std::vector<double> values = command_.values;
  if (command_.insistsOnGpu) display.requireGraphics("device=gpu");
  if (wantsGpu() && display.graphics() == nullptr) {
    tell(Phrase(display.present()
                    ? "this display has no OpenGL 3.3, so the CPU steps this lesson instead of the GPU"
                    : "there is no display, so the CPU steps this lesson instead of the GPU")
             .text());
    values = onCpu(lesson, values);
  }
  noteIdleInput();

  Progress progress("pre-warming");
  auto first = startRun(lesson, values, command_.seed, display.graphics(), [&](double share) {
    progress.reach(share);
    return true;
  });
  if (first->blownUp()) reportBlowUp(Phrase("while pre-warming, before frame 0").text(), *first);
  for (int i = 0; i < sizeOf(tables_); ++i) first->load(command_.loads[i].field, tables_[i]);
  timeline_ = std::make_unique<Timeline>(std::move(first), std::move(options));
}

// Input that is valid, but will not do what was probably hoped.
void ScriptedRun::noteIdleInput() const {
  const Lesson& lesson = *command_.lesson;
  for (const FieldFile& load : command_.loads)
    if (const Field& field = lesson.fields[load.field]; field.derived)
      tell(Phrase("note: %1 is worked out from the other fields, so loading it changes nothing")
               .text()
               .arg(field.id.c_str()));
  for (const TimedEvent& timed : command_.events)
    if (const auto* change = std::get_if<Change>(&timed.event))
      if (const Parameter& parameter = lesson.parameters[change->parameter]; parameter.scope == Scope::Start)
        tell(Phrase("note: %1 only shapes frame 0; use --set, not --at").text().arg(parameter.id.c_str()));
  if (!command_.events.empty() &&
      command_.events.back().frame >= command_.frames + (command_.verb == Verb::Trace ? 1 : 0))
    tell(Phrase("note: the run ends at frame %1, so events from that frame on never happen")
             .text()
             .arg(command_.frames));
}

void ScriptedRun::play(const std::function<void(Frame, const Simulation&)>& row) {
  // Often enough to show progress, and to find the last good frame quickly after a blow-up.
  constexpr Frame longestLeap = 256;
  Progress progress("running");
  auto event = command_.events.begin();
  for (Frame frame = 0;;) {
    timeline_->seek(frame);
    if (const auto blowUp = timeline_->blowUp())
      reportBlowUp(Phrase("at frame %1").text().arg(*blowUp), timeline_->state());
    if (row && (frame % command_.every == 0 || frame == command_.frames)) row(frame, timeline_->state());
    if (frame == command_.frames) break;
    for (; event != command_.events.end() && event->frame == frame; ++event) timeline_->record(event->event);
    progress.reach(double(frame) / command_.frames);

    const Frame nextRow = row ? (frame / command_.every + 1) * command_.every : command_.frames;
    const Frame nextEvent = event == command_.events.end() ? command_.frames : event->frame;
    frame = std::min({frame + longestLeap, nextRow, nextEvent, command_.frames});
  }
  flushOutput();
  if (const Lesson& lesson = *command_.lesson; row && lesson.caveat)
    if (const QString caveat = lesson.caveat(timeline_->state()); !caveat.isEmpty())
      tell(Phrase("note: %1").text().arg(caveat));
  for (const FieldFile& dump : command_.dumps)
    writeFile(dump.path, tableText(timeline_->state().field(dump.field)));
}

void ScriptedRun::reportBlowUp(const QString& when, const Simulation& state) const {
  throw BlowUpError(Phrase("the simulation blew up %1. %2")
                        .text()
                        .arg(when, command_.lesson->whyBlownUp(state))
                        .toStdString());
}

}  // namespace spindrift
