#include "lessons/course/files/work_json.h"

#include "lessons/course/files/json_reading.h"
#include "lessons/course/input/events.h"
#include "lessons/course/input/link.h"
#include "lessons/course/input/names.h"
#include "lessons/course/input/numbers.h"

namespace spindrift {
namespace {

// In the order of Shares, and of Law.
const QStringList sharings{"nothing", "actions", "everything"};
const QStringList laws{"line", "power"};

QJsonObject withoutBlanks(QJsonObject object) {
  const std::array<QJsonValue, 5> blanks{QJsonValue(), false, "", QJsonArray(), QJsonObject()};
  for (const QString& key : object.keys())
    if (std::ranges::count(blanks, object.value(key)) > 0) object.remove(key);
  return object;
}

QString wordsAt(const QJsonObject& object, const char* key) {
  return object.contains(key) ? textOf(object[key], key) : QString();
}

bool switchAt(const QJsonObject& object, const char* key) {
  return object.contains(key) && indexOfName({"off", "on"}, textOf(object[key], key), key) == 1;
}

double numberOf(const QJsonValue& value, const char* what) {
  return value.isDouble() ? value.toDouble() : typedNumber(textOf(value, what), what);
}

QJsonArray listAt(const QJsonObject& object, const char* key, int most) {
  QJsonArray list = listOf(object[key], key);
  if (list.size() > most)
    throw InputError(Phrase("%1 has more than the limit of %2 entries").text().arg(key).arg(most));
  return list;
}

QJsonObject toJson(const Measurements& table) {
  if (table == Measurements()) return {};
  const auto cell = [](double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); };
  QJsonArray rows;
  for (const glm::dvec2 row : table.rows) rows.append(QJsonArray{cell(row.x), cell(row.y)});
  return withoutBlanks({{"across", table.across},
                        {"up", table.up},
                        {"of", table.of},
                        {"rows", rows},
                        {"theory", table.theory},
                        {"caption", table.caption},
                        {"comments", table.comments},
                        {"fit", table.law ? laws[static_cast<int>(*table.law)] : ""}});
}

Measurements measurementsIn(const QJsonValue& value, const QString& what) {
  const QJsonObject object =
      keyed(objectOf(value, what), {"across", "up", "of", "rows", "theory", "caption", "comments", "fit"});
  if (object.isEmpty()) return {};
  Measurements table{.across = wordsAt(object, "across"),
                     .up = wordsAt(object, "up"),
                     .theory = wordsAt(object, "theory"),
                     .caption = wordsAt(object, "caption"),
                     .comments = wordsAt(object, "comments"),
                     .of = wordsAt(object, "of")};
  const auto cell = [](const QJsonValue& one) { return one.isNull() ? qQNaN() : numberOf(one, "rows"); };
  // Tables that two copies have filled, or that were given one name, may together be past the window's limit.
  for (const auto& row : listAt(object, "rows", 100 * mostMeasurements))
    table.rows.emplace_back(cell(listOf(row, "rows").at(0)), cell(listOf(row, "rows").at(1)));
  if (const QString fit = wordsAt(object, "fit"); !fit.isEmpty())
    table.law = static_cast<Law>(indexOfName(laws, fit, "fit"));
  return table;
}

QJsonObject toJson(const Answer& answer) {
  QJsonArray attempts;
  for (const Attempt& attempt : answer.attempts) {
    QJsonObject object = withoutBlanks({{"given", attempt.given}, {"value", attempt.value}});
    if (attempt.right) object["right"] = *attempt.right;
    attempts << object;
  }
  return withoutBlanks(
      {{"attempts", attempts}, {"solved", answer.solved}, {"shown", answer.shown}, {"basis", answer.basis}});
}

Answer answerIn(const QJsonValue& value) {
  const QJsonObject object = keyed(objectOf(value, "answers"), {"attempts", "solved", "shown", "basis"});
  Answer answer{{}, switchAt(object, "solved"), switchAt(object, "shown"), wordsAt(object, "basis")};
  for (const auto& entry : listOf(object["attempts"], "attempts")) {
    const QJsonObject attempt = keyed(objectOf(entry, "attempts"), {"given", "value", "right"});
    answer.attempts.push_back(
        {wordsAt(attempt, "given"), wordsAt(attempt, "value"),
         attempt.contains("right") ? std::optional(switchAt(attempt, "right")) : std::nullopt});
  }
  return answer;
}

QJsonArray toJson(const std::vector<Plot>& plots) {
  QJsonArray list;
  for (const Plot& plot : plots) {
    QJsonArray series;
    for (const std::string& id : plot.series) series << id.c_str();
    list << withoutBlanks({{"series", series}, {"against", plot.against.c_str()}, {"own", plot.own}});
  }
  return list;
}

Plots plotsIn(const QJsonObject& work) {
  Plots plots{.arranged = work.contains("plots")};
  for (const auto& entry : listAt(work, "plots", 2 * mostPlots)) {
    const QJsonObject object = keyed(objectOf(entry, "plots"), {"series", "against", "own"});
    Plot& plot =
        plots.list.emplace_back(Plot{{}, wordsAt(object, "against").toStdString(), switchAt(object, "own")});
    for (const auto& id : listAt(object, "series", 200))
      plot.series.push_back(textOf(id, "series").toStdString());
  }
  return plots;
}

Tables tablesIn(const QJsonObject& work) {
  Tables tables;
  const QJsonObject all = objectOf(work["tables"], "tables");
  for (auto it = all.begin(); it != all.end(); ++it) {
    Measurements table = measurementsIn(it.value(), it.key());
    if (it.key().compare(wordsAt(work, "table"), Qt::CaseInsensitive) == 0)
      tables.shown = std::move(table);
    else if (!table.rows.empty())
      tables.others[table.key()] = table;
  }
  return tables;
}

}  // namespace

QJsonObject toJson(const Work& work) {
  QJsonArray probes;
  for (const int element : work.probes.elements) probes << element;
  QJsonObject drafts;
  for (const auto& [where, text] : work.drafts) drafts[where] = text;
  QJsonObject tables;
  for (const auto& [key, table] : work.tables.others) tables[key] = toJson(table);
  const bool hasTable = work.tables.shown != Measurements();
  if (hasTable) tables[work.tables.shown.key()] = toJson(work.tables.shown);
  QJsonObject answers;
  for (const auto& [id, answer] : work.answers) answers[id.c_str()] = toJson(answer);
  QJsonObject object = withoutBlanks({{"theory", work.showsTheory},
                                      {"probes", probes},
                                      {"own_probes", work.probes.own && !probes.isEmpty()},
                                      {"drafts", drafts},
                                      {"tables", tables},
                                      {"table", hasTable ? work.tables.shown.key() : ""},
                                      {"sweep", toJson(work.sweep)},
                                      {"answers", withoutBlanks(answers)}});
  if (work.plots.arranged) object["plots"] = toJson(work.plots.list);
  if (work.cursors != Work().cursors) object["cursors"] = QJsonArray{work.cursors[0], work.cursors[1]};
  if (work.ghost)
    object["ghost"] = QJsonObject{{"shares", sharings[static_cast<int>(work.ghost->shares)]},
                                  {"causes", work.ghost->causes}};
  return object;
}

Work workIn(const QJsonObject& object) {
  const QJsonObject json = keyed(object, {"plots", "theory", "probes", "own_probes", "cursors", "ghost",
                                          "drafts", "tables", "table", "sweep", "answers"});
  Work work{.plots = plotsIn(json),
            .showsTheory = switchAt(json, "theory"),
            .probes = {.own = switchAt(json, "own_probes")},
            .tables = tablesIn(json),
            .sweep = measurementsIn(json["sweep"], "sweep")};
  for (const auto& element : listAt(json, "probes", mostProbes))
    work.probes.elements.push_back(static_cast<int>(
        typedWhole(textOf(element, "probes"), "probes", 0, std::numeric_limits<int>::max())));
  const QJsonArray cursors = listAt(json, "cursors", 2);
  for (int i = 0; i < cursors.size(); ++i)
    work.cursors.at(i) = std::clamp(numberOf(cursors[i], "cursors"), 0.0, double(mostFrames));
  if (const QJsonObject ghost = keyed(objectOf(json["ghost"], "ghost"), {"shares", "causes"});
      !ghost.isEmpty())
    work.ghost = {static_cast<Shares>(indexOfName(sharings, wordsAt(ghost, "shares"), "shares")),
                  wordsAt(ghost, "causes")};
  const QJsonObject drafts = objectOf(json["drafts"], "drafts");
  for (auto it = drafts.begin(); it != drafts.end(); ++it)
    work.drafts[it.key()] = textOf(it.value(), it.key());
  const QJsonObject answers = objectOf(json["answers"], "answers");
  for (auto it = answers.begin(); it != answers.end(); ++it)
    work.answers[it.key().toStdString()] = answerIn(it.value());
  return work;
}

}  // namespace spindrift
