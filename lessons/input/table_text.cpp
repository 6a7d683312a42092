#include "lessons/input/table_text.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>

#include "core/sim/simulation.h"
#include "lessons/input/input_error.h"
#include "lessons/input/numbers.h"
#include "lessons/input/text_file.h"
#include "lessons/input/typography.h"
#include "lessons/phrase.h"

namespace spindrift {
namespace {

// Four times the largest field, so that a table which is merely the wrong size has its shape named.
constexpr qsizetype mostCells = 1 << 20;

struct Row {
  int line = 0;
  QString text;
  QStringList cells;
};

[[noreturn]] void refuse(const Row& row, const QString& why) {
  throw InputError(Phrase("line %1: %2").text().arg(QString::number(row.line), why));
}

// French and Swiss spreadsheets mark thousands with signs that can mean nothing else.
QString plainText(QString text) {
  static const QRegularExpression thousands(R"((?<=\d)['\x{2019}\x{a0}\x{202f}](?=\d{3}(?!\d)))");
  return withoutTypography(text.remove(thousands));
}

std::vector<Row> filledRows(const QString& text) {
  // Blank, a Markdown fence, or a comment, which a spreadsheet's #DIV/0! or #N/A is not.
  static const QRegularExpression empty(R"(^(?:[\s,;|"]*+$|\s*```|\s*#(?![A-Z/0]+[!?]|N/A)))",
                                        QRegularExpression::UseUnicodePropertiesOption);
  std::vector<Row> rows;
  int line = 0;
  for (const QStringView view : QStringTokenizer(text, u'\n')) {
    ++line;
    if (view.isEmpty()) continue;
    if (const QString row = view.toString(); !empty.match(row).hasMatch()) rows.push_back({line, row, {}});
    if (std::ssize(rows) > mostCells) refuse(rows.back(), Phrase("the table has far too many rows").text());
  }
  return rows;
}

// Judged by the last row, since the first may be a title.
QChar separatorOf(const QString& row, int columns) {
  for (const QChar separator : {QChar('\t'), QChar(';'), QChar('|')})
    if (row.trimmed().contains(separator)) return separator;
  static const QRegularExpression spaced(R"([\d"]\s+[-+.\d"])");
  if (spaced.match(row).hasMatch()) return ' ';
  // In a table one column wide, "0,5" is one number, and the last may well be whole. A semicolon would vouch
  // for the comma in "1,500".
  static const QRegularExpression oneNumber(R"(^\s*[-+]?\d+(,\d+)?([eE][-+]?\d+)?\s*$)");
  return columns == 1 && oneNumber.match(row).hasMatch() ? '\t' : ',';
}

QStringList cellsOf(const QString& row, QChar separator) {
  QStringList cells{QString()};
  bool inQuotes = false;
  for (const QChar character : row) {
    if (character == '"')
      inQuotes = !inQuotes;
    else if (character == separator && !inQuotes)
      cells.append(QString());
    else
      cells.last() += character;
  }
  for (QString& cell : cells) cell = cell.trimmed();
  if (separator == ' ') cells.removeAll(QString());
  while (!cells.isEmpty() && cells.last().isEmpty()) cells.removeLast();
  return cells;
}

bool looksNumeric(const QString& cell) {
  static const QRegularExpression pattern(R"(^[-+]?([.,]?\d[\d.,eE+-]*|nan|inf(inity)?)$)",
                                          QRegularExpression::CaseInsensitiveOption);
  return pattern.match(cell).hasMatch();
}

// Mostly words, and words first: a row of numbers with one slip in it must be reported, not skipped.
bool isTitle(const Row& row) {
  const auto first = std::ranges::find_if_not(row.cells, &QString::isEmpty);
  return first == row.cells.end() ||
         (!looksNumeric(*first) && 2 * std::ranges::count_if(row.cells, looksNumeric) <= row.cells.size());
}

// In a narrow table, a first row such as "#N/A,2" looks like a title. Where it is just the row that is
// missing, it stays, so that its slip is named.
void dropTitles(std::vector<Row>& found, int rows, int columns) {
  auto first = std::find_if_not(found.begin(), found.end() - 1, isTitle);
  if (first != found.begin() && found.end() - first == rows - 1) {
    const QStringList& cells = (first - 1)->cells;
    if (cells.size() == columns && (columns == 1 || std::ranges::any_of(cells, looksNumeric))) --first;
  }
  found.erase(found.begin(), first);
}

// A spreadsheet's table may begin some columns in.
void dropEmptyColumns(std::vector<Row>& rows, int columns) {
  qsizetype margin = std::max<qsizetype>(rows.front().cells.size() - columns, 0);
  for (const Row& row : rows)
    margin = std::min<qsizetype>(margin,
                                 std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin());
  for (Row& row : rows) row.cells.remove(0, margin);
}

// A comma within a cell is a decimal comma, unless it might be marking thousands.
void checkCommas(const std::vector<Row>& rows, QChar separator) {
  bool points = false;
  bool surelyDecimal = separator == ';';
  const Row* commaRow = nullptr;
  QString commaCell;
  for (const Row& row : rows)
    for (const QString& cell : row.cells) {
      if (!looksNumeric(cell)) continue;
      points = points || cell.contains('.');
      if (!cell.contains(',')) continue;
      surelyDecimal = surelyDecimal || !hasAmbiguousComma(cell);
      // The cell that shows both marks is the one to name.
      if (commaRow == nullptr || (cell.contains('.') && !commaCell.contains('.'))) {
        commaRow = &row;
        commaCell = cell;
      }
    }
  if (commaRow != nullptr && (points || !surelyDecimal))
    refuse(*commaRow, Phrase("%1 is ambiguous; use one kind of decimal mark and no thousands separators")
                          .text()
                          .arg(quoted(commaCell)));
}

double numberIn(const Row& row, int column) {
  const QString& cell = row.cells[column];
  const QString place = QString::number(column + 1);
  if (cell.isEmpty()) refuse(row, Phrase("column %1 is empty").text().arg(place));
  const auto value = plainNumber(QString(cell).replace(',', '.'));
  if (!value) refuse(row, Phrase("%1 in column %2 is not a finite number").text().arg(quoted(cell), place));
  if (std::abs(*value) > blowUpLimit)
    refuse(row, Phrase("%1 in column %2 is beyond the limit of ±%3")
                    .text()
                    .arg(quoted(cell), place, exactText(blowUpLimit)));
  return *value;
}

QString shapeText(qsizetype rows, qsizetype columns) {
  return QString("%1x%2").arg(rows).arg(columns);
}

}  // namespace

Table parseTable(const QString& text, int rows, int columns) {
  const QString wanted = shapeText(rows, columns);
  std::vector<Row> found = filledRows(plainText(text));
  if (found.empty())
    throw InputError(Phrase("the table is empty, but the field is %1 (rows x columns)").text().arg(wanted));
  const QChar separator = separatorOf(found.back().text, columns);
  if (text.count(separator) > 4 * mostCells)
    throw InputError(Phrase("the table has far too many cells; the field is %1").text().arg(wanted));
  for (Row& row : found) row.cells = cellsOf(row.text, separator);
  dropTitles(found, rows, columns);
  dropEmptyColumns(found, columns);
  checkCommas(found, separator);

  Table table{static_cast<int>(found.size()), static_cast<int>(found.front().cells.size()), {}};
  for (const Row& row : found) {
    for (int column = 0; column < row.cells.size(); ++column) table.values.push_back(numberIn(row, column));
    if (row.cells.size() != table.columns)
      refuse(row, Phrase("this row has %1 values and the first has %2; the field is %3 (rows x columns)")
                      .text()
                      .arg(QString::number(row.cells.size()), QString::number(table.columns), wanted));
  }
  if (table.rows != rows || table.columns != columns)
    throw InputError(Phrase("the table is %1 (rows x columns), but the field is %2")
                         .text()
                         .arg(shapeText(table.rows, table.columns), wanted));
  return table;
}

std::string tableText(const Table& table) {
  std::string text;
  int column = 0;
  for (const double value : table.values) {
    appendNumber(text, value);
    text += ++column % table.columns == 0 ? '\n' : ',';
  }
  return text;
}

Table readTable(const QString& path, const QString& field, const Table& shape) {
  const QString text = readTextFile(path);
  try {
    return parseTable(text, shape.rows, shape.columns);
  } catch (const InputError& error) {
    throw InputError(Phrase("cannot load %1 from '%2': %3").text().arg(field, path, error.message()));
  }
}

}  // namespace spindrift
