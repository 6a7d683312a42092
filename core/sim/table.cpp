#include "core/sim/table.h"

namespace spindrift {

Table tableOf(const Grid& grid) {
  Table table{grid.rows(), grid.columns(), {}};
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) table.values.push_back(grid(i, j));
  return table;
}

void load(Grid& grid, const Table& table) {
  auto value = table.values.begin();
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) grid(i, j) = float(*value++);
}

}  // namespace spindrift
