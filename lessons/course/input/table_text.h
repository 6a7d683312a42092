#pragma once

#include <QStringList>
#include <string>

#include "core/sim/table.h"

namespace spindrift {

// Reads a table of numbers as people save it: separated by commas, semicolons, tabs, bars or spaces,
// with decimal points or commas, quotes, empty rows, title lines, a header and an index. Throws an
// InputError that names the line, or both shapes if the table is not `rows` × `columns`.
Table parseTable(const QString& text, int rows, int columns);
// From a file, for a field of this name and shape.
Table readTable(const QString& path, const QString& field, const Table& shape);

// A block of any size from a spreadsheet, in cells, without its titles.
std::vector<QStringList> pastedCells(const QString& text);

std::string tableText(const Table& table);

}  // namespace spindrift
