#include "app/cli/commands.h"

#include <QBuffer>

#include "app/cli/descriptions.h"
#include "app/cli/scripted_run.h"
#include "app/cli/terminal.h"
#include "app/cli/trace_json.h"
#include "app/ui/launch.h"
#include "lessons/input/names.h"
#include "lessons/input/numbers.h"
#include "lessons/input/text_file.h"

namespace spindrift {
namespace {

enum ExitStatus { Done = 0, Failed = 1, BadInput = 2, BlewUp = 3 };

void run(const Command& command) {
  ScriptedRun scripted(command);
  const Display display(scripted.wantsGpu());
  scripted.start(display, TimelineOptions::forwardOnly());
  print(("frame," + idsOf(command.lesson->observables).join(',') + '\n').toStdString());
  std::string line;
  scripted.play([&](Frame frame, const Simulation& state) {
    line.clear();
    appendNumber(line, frame);
    for (int i = 0; i < state.observableCount(); ++i) appendNumber(line += ',', state.observe(i));
    print(line += '\n');
  });
}

void render(const Command& command) {
  ScriptedRun scripted(command);
  const Display display(true);
  if (command.page)
    display.require("render");
  else
    display.requireGraphics("render");
  scripted.start(display, command.page ? TimelineOptions() : TimelineOptions::forwardOnly());
  scripted.play();

  auto timeline = scripted.takeTimeline();
  const QImage picture = command.page
                             ? pictureOfPage(display.graphics(), *command.lesson, std::move(timeline),
                                             command.size.value_or(QSize(1440, 900)))
                             : pictureOf(*display.graphics(), *command.lesson, timeline->state(),
                                         command.size.value_or(QSize(800, 500)));
  QBuffer png;
  if (!picture.save(&png, "PNG")) throw std::runtime_error("the picture could not be encoded");
  writeFile(command.out, {png.data().constData(), static_cast<std::size_t>(png.size())});
}

void trace(const Command& command) {
  const Lesson& lesson = *command.lesson;
  ScriptedRun scripted(command);
  const Display display(scripted.wantsGpu());
  scripted.start(display, TimelineOptions::forwardOnly());
  scripted.play();
  const auto state = scripted.takeTimeline()->state().clone();
  for (const TimedEvent& timed : command.events)
    if (timed.frame == command.frames) state->apply(timed.event);
  if (command.pick) {
    typedWhole(QString::number(*command.pick), "--pick", 0, lesson.pickCount(*state) - 1);
    if (const auto pick = indexOf(lesson.parameters, "pick")) state->adjust({*pick, double(*command.pick)});
  }
  const auto json = traceJson(lesson, *state);
  if (!json) scripted.reportBlowUp(Phrase("at frame %1").text().arg(command.frames + 1), *state);
  print(*json);
}

void openWindow(const Command& command) {
  const Display display(true);
  display.require(Phrase("the window").text());
  showWindowUntilClosed(display.graphics(), command.lesson);
}

void dispatch(const Command& command) {
  switch (command.verb) {
    case Verb::Window:
      return openWindow(command);
    case Verb::Help:
      return print(helpText());
    case Verb::Version:
      return print("spindrift " SPINDRIFT_VERSION "\n");
    case Verb::List:
      return print(command.json ? listJson() : listText());
    case Verb::Describe:
      return print(describeJson(*command.lesson));
    case Verb::Run:
      return run(command);
    case Verb::Render:
      return render(command);
    case Verb::Trace:
      return trace(command);
  }
}

}  // namespace

int execute(const QStringList& arguments) {
  const auto fail = [](const std::exception& error, ExitStatus status) {
    std::fflush(stdout);
    tell(QString::fromUtf8(error.what()));
    return status;
  };
  try {
    dispatch(parseCommand(arguments));
    flushOutput();
    return Done;
  } catch (const InputError& error) {
    return fail(error, BadInput);
  } catch (const BlowUpError& error) {
    return fail(error, BlewUp);
  } catch (const std::exception& error) {
    return fail(error, Failed);
  }
}

}  // namespace spindrift
