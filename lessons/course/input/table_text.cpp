#include "lessons/course/input/table_text.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <span>

#include "core/sim/limit.h"
#include "core/sim/simulation.h"
#include "lessons/course/input/numbers.h"
#include "lessons/course/input/text_file.h"
#include "lessons/course/input/typography.h"
#include "lessons/kit/input_error.h"
#include "lessons/kit/phrase.h"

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

// What a table's writer calls a column that only numbers its rows.
bool namesAnIndex(const QString& cell) {
  static const QRegularExpression name(R"(^(|#|i|id|idx|index|n|no\.?|nr\.?|row|unnamed: 0|\.\.\.1)$)",
                                       QRegularExpression::CaseInsensitiveOption);
  return name.match(cell).hasMatch();
}

// Judged by the last row, since the first may be a title.
QChar separatorOf(const QString& row) {
  for (const QChar separator : {QChar('\t'), QChar(';'), QChar('|')})
    if (row.trimmed().contains(separator)) return separator;
  static const QRegularExpression spaced(R"([\d"]\s+[-+.\d"])");
  return spaced.match(row).hasMatch() ? ' ' : ',';
}

// Whether the last `count` rows hold one number each. "0,5" is one there, unless a header has two cells.
bool isOneColumn(const std::vector<Row>& rows, qsizetype count) {
  static const QRegularExpression oneNumber(R"(^\s*[-+]?(\d+([.,]\d+)?|\.\d+)([eE][-+]?\d+)?\s*$)");
  static const QRegularExpression twoNames(R"(^[^,]*,[^,\s][^,]*$)");
  const auto isNumber = [](const Row& row) { return oneNumber.match(row.text).hasMatch(); };
  const auto header = std::find_if_not(rows.rbegin(), rows.rend(), isNumber);
  return header - rows.rbegin() >= count &&
         (header == rows.rend() || !twoNames.match(header->text).hasMatch());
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

// Whether these are 0, 1, 2… or 1, 2, 3…
bool counts(const QStringList& cells) {
  const int first = cells.value(0) == "1" ? 1 : 0;
  for (int i = 0; i < cells.size(); ++i)
    if (cells[i] != QString::number(first + i)) return false;
  return !cells.isEmpty();
}

QStringList firstCells(std::span<const Row> rows) {
  QStringList cells;
  for (const Row& row : rows) cells << row.cells.value(0);
  return cells;
}

// pandas numbers the columns that have no names. Over an index, the corner gives that away; otherwise it is a
// row too many, in whole numbers where the values have points.
bool isNumberedHeader(std::span<const Row> rows, const Table& shape) {
  const QStringList& cells = rows.front().cells;
  const auto below = rows.subspan(1);
  if (below.empty() || cells.isEmpty()) return false;
  if (cells.front().isEmpty()) return counts(cells.mid(1)) && !firstCells(below).contains(QString());
  const qsizetype wanted = shape.rows == 1 && cells.size() == 1 ? shape.columns : shape.rows;
  const auto hasPoint = [](const Row& row) { return row.text.contains('.') || row.text.contains('e'); };
  return counts(cells) && cells.front() == "0" && std::ssize(below) == wanted &&
         (cells.size() > 2 || std::ranges::all_of(below, hasPoint));
}

// Returns the last of them, which may be a header. In a narrow table, a first row such as "#N/A,2" looks like
// a title. Where it is just the row that is missing, it stays, so that its slip is named.
std::optional<Row> dropTitles(std::vector<Row>& found, const Table& shape) {
  const auto beginsTable = [&](const Row& row) {
    return !isTitle(row) || isNumberedHeader(std::span(found).subspan(&row - found.data()), shape);
  };
  auto first = std::find_if(found.begin(), found.end() - 1, beginsTable);
  if (isNumberedHeader({first, found.end()}, shape)) {
    ++first;
  } else if (first != found.begin() && found.end() - first == shape.rows - 1) {
    const QStringList& cells = (first - 1)->cells;
    if (cells.size() == shape.columns && (shape.columns == 1 || std::ranges::any_of(cells, looksNumeric)))
      --first;
  }
  std::optional<Row> header = first == found.begin() ? std::nullopt : std::optional(*(first - 1));
  found.erase(found.begin(), first);
  return header;
}

// pandas and R number the rows in a first column. Its header is blank, or by R's write.table absent.
bool hasIndex(const std::vector<Row>& rows, const Row& header, int columns) {
  const qsizetype width = rows.front().cells.size();
  const QStringList first = firstCells(rows);
  if (width < 2 || first.contains(QString())) return false;
  if (header.cells.size() == width - 1 && rows.front().text.trimmed().startsWith('"')) return counts(first);
  if (header.cells.size() != width) return false;
  return header.cells.front().isEmpty() ||
         (counts(first) && (namesAnIndex(header.cells.front()) || width == columns + 1));
}

// A spreadsheet's table may begin some columns in.
void dropEmptyColumns(std::vector<Row>& rows, int columns) {
  qsizetype margin = std::max<qsizetype>(rows.front().cells.size() - columns, 0);
  for (const Row& row : rows)
    margin = std::min<qsizetype>(margin,
                                 std::ranges::find_if_not(row.cells, &QString::isEmpty) - row.cells.begin());
  for (Row& row : rows) row.cells.remove(0, margin);
}

[[noreturn]] void refuseMark(const Row& row, const QString& cell) {
  refuse(row, Phrase("%1 is ambiguous; use one kind of decimal mark and no thousands separators")
                  .text()
                  .arg(quoted(cell)));
}

// A comma within a cell is a decimal comma, unless it might be marking thousands. Where a table has both
// marks, any cell that might be doing so is in doubt.
void checkCommas(const std::vector<Row>& rows, QChar separator) {
  bool points = false;
  bool grouped = false;
  bool surelyDecimal = separator == ';';
  const Row* commaRow = nullptr;
  QString commaCell;
  for (const Row& row : rows)
    for (const QString& cell : row.cells) {
      if (!looksNumeric(cell)) continue;
      points = points || cell.contains('.');
      const QString marked = QString(cell).replace('.', ',');
      grouped = grouped || marked.count(',') > 1 || hasAmbiguousComma(marked);
      if (!cell.contains(',')) continue;
      surelyDecimal = surelyDecimal || !hasAmbiguousComma(cell);
      // The cell that shows both marks is the one to name.
      if (commaRow == nullptr || (cell.contains('.') && !commaCell.contains('.'))) {
        commaRow = &row;
        commaCell = cell;
      }
    }
  if (commaRow != nullptr && ((points && grouped) || !surelyDecimal)) refuseMark(*commaRow, commaCell);
}

// The spreadsheets that part cells with semicolons or tabs may mark thousands with a point.
void checkPoints(const std::vector<Row>& rows) {
  std::optional<std::pair<const Row*, QString>> doubted;
  for (const Row& row : rows)
    for (const QString& cell : row.cells) {
      if (!cell.contains('.')) continue;
      if (!hasAmbiguousComma(QString(cell).replace('.', ','))) return;
      if (!doubted) doubted = {&row, cell};
    }
  if (doubted) refuseMark(*doubted->first, doubted->second);
}

double numberIn(const Row& row, int column) {
  const QString& cell = row.cells[column];
  const QString place = QString::number(column + 1);
  if (cell.isEmpty()) refuse(row, Phrase("column %1 is empty").text().arg(place));
  const auto value = plainNumber(QString(cell).replace(',', '.'));
  if (cell.contains(QChar::ReplacementCharacter))
    refuse(row, Phrase("column %1 is not in UTF-8; save the file as CSV UTF-8").text().arg(place));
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

// In a column, "0,5", "1,7" and "2,1" are more likely numbered values than three decimals.
void checkColumn(const std::vector<Row>& rows) {
  QStringList wholes;
  for (const Row& row : rows)
    if (row.text.contains(',')) wholes << row.text.section(',', 0, 0).trimmed();
  if (rows.size() > 2 && wholes.size() == std::ssize(rows) && counts(wholes))
    refuse(rows.front(), Phrase("%1 is ambiguous: a decimal comma, or an index and a value? Give the table a "
                                "header, or decimal points")
                             .text()
                             .arg(quoted(rows.front().text)));
}

struct Body {
  std::vector<Row> rows;
  QChar separator;
  bool indexed = false;
};

// The rows of values, in cells. `column` is how many rows a table of one column would have, if one will do.
Body bodyOf(const QString& text, const Table& shape, std::optional<int> column) {
  Body body{filledRows(plainText(text))};
  std::vector<Row>& rows = body.rows;
  if (rows.empty()) return body;
  const bool oneColumn = column && isOneColumn(rows, *column);
  body.separator = oneColumn ? QChar::Null : separatorOf(rows.back().text);
  if (text.count(body.separator) > 4 * mostCells)
    refuse(rows.back(), Phrase("the table has far too many cells").text());
  for (Row& row : rows) row.cells = cellsOf(row.text, body.separator);
  const auto header = dropTitles(rows, shape);
  if (oneColumn) checkColumn(rows);
  const bool asColumn = column && rows.size() > 1;
  body.indexed = header && hasIndex(rows, *header, asColumn ? 1 : shape.columns);
  if (body.indexed)
    for (Row& row : rows) row.cells.removeFirst();
  dropEmptyColumns(rows, asColumn ? 1 : shape.columns);
  return body;
}

}  // namespace

Table parseTable(const QString& text, int rows, int columns) {
  const QString wanted = shapeText(rows, columns);
  // A chain is one row, but most programs write a list as one column.
  const bool isList = rows == 1 || columns == 1;
  const auto [found, separator, indexed] =
      bodyOf(text, {rows, columns}, isList ? std::optional(rows * columns) : std::nullopt);
  if (found.empty())
    throw InputError(Phrase("the table is empty, but the field is %1 (rows x columns)").text().arg(wanted));
  checkCommas(found, separator);
  if (separator == ';' || separator == '\t') checkPoints(found);

  Table table{static_cast<int>(found.size()), static_cast<int>(found.front().cells.size()), {}};
  for (const Row& row : found) {
    for (int column = 0; column < row.cells.size(); ++column) table.values.push_back(numberIn(row, column));
    if (row.cells.size() != table.columns)
      refuse(row, Phrase("this row has %1 values and the first has %2; the field is %3 (rows x columns)")
                      .text()
                      .arg(QString::number(row.cells.size()), QString::number(table.columns), wanted));
  }
  if (rows == 1 && table.columns == 1 && table.rows == columns) std::swap(table.rows, table.columns);
  if (table.rows != rows || table.columns != columns)
    throw InputError(
        Phrase(indexed ? "without its index column the table is %1 (rows x columns), but the field is %2"
                       : "the table is %1 (rows x columns), but the field is %2")
            .text()
            .arg(shapeText(table.rows, table.columns), wanted));
  return table;
}

std::vector<QStringList> pastedCells(const QString& text) {
  std::vector<QStringList> cells;
  for (Row& row : bodyOf(text, {0, 2}, text.contains('\t') ? std::nullopt : std::optional(1)).rows)
    cells.push_back(std::move(row.cells));
  return cells;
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
