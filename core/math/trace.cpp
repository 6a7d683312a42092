#include "core/math/trace.h"

namespace spindrift {
namespace {

// Up to the first comma outside brackets.
std::string_view takeName(std::string_view& names) {
  int depth = 0;
  std::size_t end = 0;
  for (; end < names.size() && (depth > 0 || names[end] != ','); ++end)
    depth += names[end] == '(' ? 1 : names[end] == ')' ? -1 : 0;
  const std::string_view name = names.substr(0, end);
  names.remove_prefix(
      std::min(names.find_first_not_of(", ", end), names.size()));
  return name;
}

}  // namespace

void Traced::add(const char* file, int line, std::string_view names,
                 std::initializer_list<Note> notes) const {
  for (const Note& note : notes)
    notes_->push_back(
        {file, line, takeName(names), note.value, note.isVector});
}

}  // namespace spindrift
