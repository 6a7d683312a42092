#include "core/sim/runner.h"
#include "lessons/course/input/names.h"
#include "lessons/kit/input_error.h"
#include "lessons/lua/own_code.h"
#include "tests/fuzz/readers.h"
#include "tests/support/start_run.h"

namespace spindrift {
namespace {

// A lesson's id on the first line, a phase's on the second, and then Lua.
bool check(const QByteArray& bytes) {
  const QString text = QString::fromUtf8(bytes);
  const std::string phase = text.section('\n', 1, 1).toStdString();
  const QString code = text.section('\n', 2).left(longestCode);
  const Lesson* lesson = nullptr;
  try {
    lesson = &lessonNamed(text.section('\n', 0, 0));
    const auto index = indexOf(lesson->phases, phase);
    if (!index) return false;
    checkCode(*lesson, *index, code);
  } catch (const InputError& error) {
    requireReadable(error.message());
    return false;
  }
  std::vector<double> values = onCpu(*lesson, lesson->defaults());
  values[lesson->roles.code] = numberOf({{phase, code}});
  const auto state = startRun(*lesson, values);
  const auto twin = state->clone();
  stepFrame(*state);
  stepFrame(*twin);
  require(state->hash() == twin->hash(), "a frame comes out the same again");
  if (const auto& fault = state->fault()) requireReadable(faultText(*lesson, *fault));
  return !state->fault();
}

QByteArrayList seeds() {
  QByteArrayList all{
      "springs/pair\nmove\nlocal t = setmetatable({3, 1, a = vec(1, 2)}, {__index = function() return 1 "
      "end})\n"
      "table.sort(t) table.insert(t, 1, #t) for k, v in pairs(t) do print(k, v) end\n"
      "pcall(error, tostring(unit(t.a).x) .. select('#', table.unpack(t)))\n"
      "height[0] = math.random() + math.sin(t.b) + tonumber('1')\n"};
  for (const char* id : {"springs/chain", "metal/springs", "particles/bowl", "games/loop"})
    for (const Listing& phase : lessonNamed(id).phases)
      if (const auto lua = versionInLua(phase))
        all << QByteArray(id) + '\n' + phase.id.c_str() + '\n' + lua->toUtf8();
  return all;
}

}  // namespace

const FuzzedReader fuzzedCode{"code", check, seeds};

}  // namespace spindrift
