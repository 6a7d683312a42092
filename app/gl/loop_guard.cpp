#include "app/gl/loop_guard.h"

#include <QRegularExpression>
#include <vector>

namespace spindrift {
namespace {

// Comments become spaces, so that nothing in one is taken for code.
QString withoutComments(QString source) {
  static const QRegularExpression comment(R"((?s)//[^\n]*+|/\*.*?(?:\*/|\z))");
  for (const auto& match : comment.globalMatch(QString(source)))
    for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at)
      if (source[at] != '\n') source[at] = ' ';
  return source;
}

// The bracket that opens a loop's head at `open`, the semicolons within it, and the bracket that closes it.
std::vector<qsizetype> stopsOfHead(const QString& source, qsizetype open) {
  std::vector<qsizetype> stops{open};
  int depth = 0;
  for (qsizetype at = open; at < source.size() && source[at] != '#'; ++at) {
    depth += source[at] == '(' ? 1 : source[at] == ')' ? -1 : 0;
    if (depth == 0 || (depth == 1 && source[at] == ';')) stops.push_back(at);
    if (depth == 0) return stops;
  }
  return {};
}

}  // namespace

std::optional<QString> withBoundedLoops(const QString& source) {
  static const QRegularExpression hiding(
      R"((?m)\\|##|spindrift_|^\s*#(?!line \d+$|define \w+ [-+*/\w. ]*$))");
  static const QRegularExpression loop(R"(\b(for|while)\b\s*+(\(?))");
  const QString plain = withoutComments(source);
  if (plain.contains(hiding)) return std::nullopt;
  QString bounded = QString(
                        "uniform bool %1; int spindrift_turns = 0; bool spindrift_turn() { "
                        "if (++spindrift_turns <= %2) return true; if (%1) discard; return false; }\n")
                        .arg(strictLoops)
                        .arg(mostLoopTurns);
  qsizetype done = 0;
  for (const auto& match : loop.globalMatch(plain)) {
    const bool counted = match.captured(1) == "for";
    const auto stops =
        match.capturedLength(2) > 0 ? stopsOfHead(plain, match.capturedStart(2)) : std::vector<qsizetype>();
    if (stops.size() != (counted ? 4U : 2U) || stops.front() < done) return std::nullopt;
    const qsizetype from = stops[counted ? 1 : 0] + 1;
    const QString condition = plain.mid(from, stops[counted ? 2 : 1] - from);
    bounded += plain.mid(done, from - done) + (condition.trimmed().isEmpty()
                                                   ? "spindrift_turn()" + condition
                                                   : "spindrift_turn() && (" + condition + ')');
    done = from + condition.size();
  }
  return bounded + plain.mid(done);
}

}  // namespace spindrift
