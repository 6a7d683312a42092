#include "app/cli/arguments.h"
#include "lessons/chapters/catalog.h"
#include "lessons/kit/input_error.h"
#include "tests/fuzz/readers.h"

namespace spindrift {
namespace {

// A command line, with one word to a line. It is parsed and never run.
bool check(const QByteArray& bytes) {
  const QStringList words = QString::fromUtf8(bytes).split('\n');
  // Anything else could name a file of this machine to be read.
  const bool readsNoFile =
      QStringList{"run", "render", "trace", "sweep", "compare"}.contains(words.first()) &&
      std::ranges::any_of(course(),
                          [&](const Lesson* lesson) { return words.value(1) == lesson->id.c_str(); }) &&
      words.filter("--load", Qt::CaseInsensitive).isEmpty();
  if (!readsNoFile) return false;
  Command command;
  try {
    command = parseCommand(words);
  } catch (const InputError& error) {
    // A path is named whole, as it was given.
    if (!error.message().startsWith("cannot write")) requireReadable(error.message());
    return false;
  }
  if (command.run.lesson == nullptr) return true;
  requireItReadsBack(command.run);
  require(command.every >= 1 && command.tolerance >= 0, "counts and tolerances are in range");
  for (const auto& [name, measure] : command.measures)
    require(measure.from >= 0 && measure.from <= measure.to.value_or(measure.from),
            "a measure's frames are in order");
  if (command.variation) {
    const Parameter& varied = command.lesson().parameters[command.variation->parameter];
    for (const double value : command.variation->values)
      require(value >= varied.min && value <= varied.max, "a swept value is in range");
  }
  return true;
}

QByteArrayList seeds() {
  QByteArrayList all{
      "run springs/chain --frames 300 --set coupling=0,2 --do 10:kick:7,8 --at=20:friction=1/220 --every 5",
      "run springs/friction --set rule=-k*h^3-f*min(v,1) --seed 18446744073709551615 --phase move",
      "render drift/full --size 1920x1080 --out drift.png --page --do 5:pointer:0,5;1;1",
      "trace pool/rain --pick 3 --threads 2",
      "sweep springs/chain --vary coupling=0.01:1:5:log --measure last:height@3:0-50 --measure blowup",
      "sweep drift/velocity --vary pick=0:9:4 --measure rms:energy",
      "compare springs/pair --expect height=a.csv --tolerance 1e-6"};
  for (QByteArray& line : all) line.replace(' ', '\n');
  return all;
}

}  // namespace

const FuzzedReader fuzzedOptions{"options", check, seeds};

}  // namespace spindrift
