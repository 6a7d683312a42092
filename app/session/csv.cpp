#include "app/session/csv.h"

#include "app/session/conditions.h"
#include "lessons/course/input/events.h"
#include "lessons/course/input/numbers.h"
#include "lessons/kit/input_error.h"
#include "lessons/kit/series.h"

namespace spindrift {

std::string csvCell(const QString& text) {
  QString cell = text.simplified();
  if (plainNumber(cell)) return cell.toStdString();
  if (!cell.isEmpty() && QString("=+-@").contains(cell[0])) cell.prepend('\'');
  const bool plain = !cell.contains(',') && !cell.contains(';') && !cell.contains('"');
  return (plain ? cell : '"' + cell.replace('"', "\"\"") + '"').toStdString();
}

std::string parametersCsv(const Page& page, const Simulation& state) {
  const std::vector<Parameter>& parameters = page.lesson->parameters;
  std::string text = "parameter,value\n";
  for (int i = 0; i < sizeOf(parameters); ++i)
    if (!page.hides(i))
      text += parameters[i].id + ',' + csvCell(valueText(parameters[i], state.parameter(i))) + '\n';
  return text;
}

std::string measurementsCsv(const Measurements& table) {
  std::string text = table.comments.toStdString() + csvCell(table.across) + ',' + csvCell(table.up) + '\n';
  for (const glm::dvec2 row : table.rows)
    for (const int column : {0, 1}) {
      if (std::isfinite(row[column])) appendNumber(text, row[column]);
      text += column == 0 ? ',' : '\n';
    }
  return text;
}

PlotsCsv::PlotsCsv(const Player& player) : text_(runComments(player.page(), player.run().experiment())) {
  if (player.timeline().head() > mostMeasuredFrames)
    throw InputError(
        Phrase("this run is past the limit of %1 frames for a table; save it, and use spindrift run --every")
            .text()
            .arg(mostMeasuredFrames));
  const std::vector<Series> series = seriesOf(player.lesson());
  QStringList names;
  for (const Plot& plan : player.work().plots.list)
    for (int i = 0; i < sizeOf(series); ++i)
      if ((series[i].id == plan.against || std::ranges::count(plan.series, series[i].id) > 0) &&
          std::ranges::count(columns_, i) == 0) {
        columns_.push_back(i);
        names << series[i].id.c_str();
      }
  for (int i = 0; i < sizeOf(player.timeline().probes()); ++i) {
    columns_.push_back(probeColumn(player.state(), i));
    names << QString("height@%1").arg(probedElement(player, i));
  }
  std::string header = "frame," + names.join(',').toStdString();
  runs_.push_back(std::make_unique<Timeline>(player.timeline(), 0));
  if (const Ghost* ghost = player.ghost(); ghost != nullptr && ghost->timeline() != nullptr) {
    runs_.push_back(std::make_unique<Timeline>(*ghost->timeline(), 0));
    text_ += "# ghost," + csvCell(player.comparison().ghostLabel()) + '\n';
    for (const QString& name : names) header += ",ghost_" + name.toStdString();
  }
  text_ += header + '\n';
}

double PlotsCsv::addRow() {
  const double frames = runs_.front()->head() + 1;
  for (const auto& run : runs_)
    if (!run->fillHistory(frame_, frame_, [] { return false; })) return frame_ / frames;
  appendNumber(text_, frame_);
  for (const auto& run : runs_) {
    const auto row = run->history().row(frame_);
    for (const int column : columns_) {
      text_ += ',';
      if (!row.empty()) appendNumber(text_, row[column]);
    }
  }
  text_ += '\n';
  return ++frame_ / frames;
}

}  // namespace spindrift
