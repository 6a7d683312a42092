#include "core/sim/table.h"

namespace spindrift {
namespace {

// Which of the numbers stands at a place of their table.
int sourceOf(const Numbers& numbers, const Table& table, int place) {
  if (numbers.vectors) return place / 2;
  if (!numbers.walled) return place;
  return place % table.columns + 1 + numbers.columns * (place / table.columns + 1);
}

}  // namespace

Table tableOf(const Numbers& numbers) {
  const int walls = numbers.walled ? 2 : 0;
  Table table{1, numbers.count - walls, {}};
  if (numbers.vectors)
    table = {numbers.count, 2, {}};
  else if (numbers.columns > 0)
    table = {numbers.count / numbers.columns - walls, numbers.columns - walls, {}};
  for (int place = 0; place < table.rows * table.columns; ++place)
    table.values.push_back(numbers.at(sourceOf(numbers, table, place))[numbers.vectors ? place % 2 : 0]);
  return table;
}

void load(const Numbers& numbers, const Table& table) {
  const int parts = numbers.vectors ? 2 : 1;
  for (int place = 0; place < sizeOf(table.values); place += parts)
    numbers.set(sourceOf(numbers, table, place), {table.values[place], table.values[place + parts - 1]});
}

}  // namespace spindrift
