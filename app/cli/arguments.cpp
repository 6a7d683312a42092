#include "app/cli/arguments.h"

#include <QRegularExpression>
#include <algorithm>

#include "lessons/catalog.h"
#include "lessons/input/events.h"
#include "lessons/input/names.h"
#include "lessons/input/numbers.h"
#include "lessons/input/text_file.h"
#include "lessons/start.h"

namespace spindrift {
namespace {

struct Option {
  QString name;
  QString value;
};

QStringList optionsOf(Verb verb) {
  const QStringList running{"--frames", "--every", "--seed", "--set",    "--at",
                            "--do",     "--load",  "--dump", "--threads"};
  if (verb == Verb::Run) return running;
  if (verb == Verb::Trace) return running + QStringList{"--pick"};
  if (verb == Verb::Render) return running + QStringList{"--out", "--size", "--page"};
  if (verb == Verb::List || verb == Verb::Describe) return {"--json"};
  return {"--help", "--version"};
}

// Separates the options from the other words, which stay in `words`.
std::vector<Option> takeOptions(QStringList& words, Verb verb) {
  const QStringList known = optionsOf(verb);
  std::vector<Option> options;
  QStringList others;
  for (qsizetype i = 0; i < words.size(); ++i) {
    const QString& word = words.at(i);
    if (!word.startsWith('-')) {
      others << word;
      continue;
    }
    Option option{known[indexOfName(known, word.section('=', 0, 0), Phrase("option").text())],
                  word.section('=', 1)};
    const bool flag = option.name == "--json" || option.name == "--page";
    if (flag && word.contains('=')) throw InputError(Phrase("%1 takes no value").text().arg(option.name));
    if (!flag && !word.contains('=')) {
      if (++i == words.size()) throw InputError(Phrase("%1 needs a value").text().arg(option.name));
      option.value = words[i];
    }
    options.push_back(option);
  }
  words = others;
  return options;
}

FieldFile parseFieldFile(const Lesson& lesson, const Option& option) {
  if (option.value.section('=', 1).isEmpty())
    throw InputError(Phrase("%1 needs FIELD=FILE, not %2").text().arg(option.name, quoted(option.value)));
  return {indexOfName(idsOf(lesson.fields), option.value.section('=', 0, 0), Phrase("field").text()),
          option.value.section('=', 1)};
}

QSize parseSize(const QString& text) {
  const QStringList sides = text.split(QRegularExpression("[xX×]"));
  if (sides.size() != 2)
    throw InputError(Phrase("--size needs WxH, such as 800x500, not %1").text().arg(quoted(text)));
  const auto side = [&](int which, Phrase name) {
    return static_cast<int>(typedWhole(sides[which], name.text(), 16, 8192));
  };
  return {side(0, "--size's width"), side(1, "--size's height")};
}

std::uint64_t parseSeed(const QString& text) {
  bool valid = false;
  const std::uint64_t seed = text.toULongLong(&valid);
  if (!valid)
    throw InputError(Phrase("--seed needs a whole number from 0 to 18446744073709551615, not %1")
                         .text()
                         .arg(quoted(text)));
  return seed;
}

void apply(const Option& option, Command& command) {
  const auto& [name, value] = option;
  command.json = command.json || name == "--json";
  command.page = command.page || name == "--page";
  if (name == "--frames") command.frames = static_cast<Frame>(typedWhole(value, name, 0, mostFrames));
  if (name == "--every") command.every = static_cast<int>(typedWhole(value, name, 1, mostFrames));
  // Stepping takes one thread, which is within any limit that is allowed.
  if (name == "--threads") typedWhole(value, name, 1, 4096);
  if (name == "--pick")
    command.pick = static_cast<int>(typedWhole(value, name, 0, std::numeric_limits<int>::max()));
  if (name == "--seed") command.seed = parseSeed(value);
  if (name == "--out") command.out = value;
  if (name == "--size") command.size = parseSize(value);
  if (name == "--load") command.loads.push_back(parseFieldFile(*command.lesson, option));
  if (name == "--dump") command.dumps.push_back(parseFieldFile(*command.lesson, option));
  if (name == "--do") command.events.push_back(parseTimedAct(*command.lesson, value));
  if (name == "--at") {
    command.events.push_back(parseTimedChange(*command.lesson, value));
    command.insistsOnGpu |= asksForGpu(*command.lesson, std::get<Change>(command.events.back().event));
  }
  if (name == "--set") {
    const Change change = parseChange(*command.lesson, value);
    command.values[change.parameter] = change.value;
    command.insistsOnGpu |= asksForGpu(*command.lesson, change);
  }
}

// The first word is a command, or else a lesson to open.
Verb takeVerb(QStringList& words) {
  const QStringList verbs{"list", "describe", "run", "render", "trace"};
  if (words.isEmpty() || words.first().startsWith('-') || words.first().contains('/')) return Verb::Window;
  QStringList names = verbs;
  for (const Lesson* lesson : course()) names << QString::fromStdString(lesson->id);
  const int index = indexOfName(names, words.takeFirst(), Phrase("command or lesson").text());
  return std::array{Verb::List, Verb::Describe, Verb::Run, Verb::Render, Verb::Trace}.at(index);
}

void checkOutputs(const Command& command) {
  for (const FieldFile& dump : command.dumps) checkWritable(dump.path);
  if (command.verb != Verb::Render) return;
  if (command.out.isEmpty()) throw InputError(Phrase("render needs --out FILE.png").text());
  if (!command.out.endsWith(".png", Qt::CaseInsensitive))
    throw InputError(Phrase("--out must name a .png file, not %1").text().arg(quoted(command.out)));
  checkWritable(command.out);
}

}  // namespace

Command parseCommand(const QStringList& arguments) {
  if (arguments.contains("--help") || arguments.contains("-h") || arguments.value(0) == "help")
    return {Verb::Help};
  if (arguments.contains("--version")) return {Verb::Version};

  QStringList words = arguments;
  Command command{.verb = takeVerb(words), .seed = defaultSeed};
  const std::vector<Option> options = takeOptions(words, command.verb);
  if (command.verb != Verb::List && !words.isEmpty()) {
    command.lesson = &lessonNamed(words.takeFirst());
    command.values = command.lesson->defaults();
  }
  if (!words.isEmpty())
    throw InputError(
        Phrase("unexpected argument %1; see spindrift --help").text().arg(quoted(words.first())));
  if (command.lesson == nullptr && command.verb != Verb::List && command.verb != Verb::Window)
    throw InputError(Phrase("%1 needs a lesson, such as %2; spindrift list names them all")
                         .text()
                         .arg(arguments.first(), QString::fromStdString(course().front()->id)));

  for (const Option& option : options) apply(option, command);
  std::ranges::stable_sort(command.events, {}, &TimedEvent::frame);
  if (command.lesson != nullptr) checkIndices(*command.lesson, command.values, command.events);
  checkOutputs(command);
  return command;
}

}  // namespace spindrift
