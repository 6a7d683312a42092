#include <cmath>

#include "core/sim/limit.h"
#include "core/sim/simulation.h"
#include "lessons/course/input/table_text.h"
#include "lessons/course/input/text_file.h"
#include "lessons/kit/input_error.h"
#include "tests/fuzz/readers.h"

namespace spindrift {
namespace {

bool checkShape(const QString& text, int rows, int columns) {
  Table table;
  try {
    table = parseTable(text, rows, columns);
  } catch (const InputError& error) {
    requireReadable(error.message());
    return false;
  }
  require(table.rows == rows && table.columns == columns && int(table.values.size()) == rows * columns,
          "a table has the shape that was asked for");
  require(withinLimit(table.values), "its values are within the limit");
  require(parseTable(QString::fromStdString(tableText(table)), rows, columns) == table, "it reads back");
  return true;
}

bool check(const QByteArray& bytes) {
  const QString text = decodeText(bytes).text;
  require(decodeText(text.toUtf8()).text == text, "text that is saved again as UTF-8 reads the same");
  bool accepted = false;
  for (const auto& [rows, columns] : {std::pair{1, 3}, {2, 1}, {2, 3}})
    accepted = checkShape(text, rows, columns) || accepted;
  return accepted;
}

QByteArrayList seeds() {
  const QByteArray clean = QByteArray::fromStdString(tableText({2, 3, {1, -2.5, 30, 0.25, 0, 1e-9}}));
  return {clean,
          "sep=;\r\nH\xf6he;;\r\n" + QByteArray(clean).replace(',', ';').replace('.', ','),
          "```\n# heights\n" + QByteArray(clean).replace(",", " | ") + "```\n",
          ",\"1,5\",\"2\",3,,\n",
          "0,5\n1\n",
          " 1  +2 .3\n",
          QByteArray::fromHex("fffe31000900320009003300")};
}

}  // namespace

const FuzzedReader fuzzedTables{"tables", check, seeds};

}  // namespace spindrift
