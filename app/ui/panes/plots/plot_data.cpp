#include "app/ui/panes/plots/plot_data.h"

#include "app/ui/kit/theme.h"
#include "lessons/course/input/events.h"
#include "lessons/kit/series.h"

namespace spindrift {
namespace {

// A ghost has the same dashes in every plot, and no other curve has them.
constexpr std::size_t ghostPattern = std::numeric_limits<std::size_t>::max();

Curve ghostCurve() {
  return {.label = Phrase("ghost").text(), .pen = penFor(Ink::Muted, ghostPattern), .secondary = true};
}

// A drag of a slider is many changes, and one mark that names where it ended. Actions get a short tick.
std::vector<ChartMark> marksIn(const Player& player, Span window) {
  constexpr Frame sameDrag = 20;
  std::vector<ChartMark> marks;
  const TimedEvent* previous = nullptr;
  for (const TimedEvent& timed : player.timeline().eventsFrom(static_cast<Frame>(std::ceil(window.from)))) {
    if (timed.frame > window.to) break;
    const auto* change = std::get_if<Change>(&timed.event);
    const auto* before = previous != nullptr ? std::get_if<Change>(&previous->event) : nullptr;
    const bool alike =
        change != nullptr ? before != nullptr && before->parameter == change->parameter : before == nullptr;
    if (previous == nullptr || !alike || timed.frame - previous->frame > sameDrag)
      marks.push_back({double(timed.frame)});
    previous = &timed;
    if (change != nullptr && !player.page().hides(change->parameter))
      marks.back().label = settingText(player.lesson().parameters[change->parameter], change->value);
  }
  return marks;
}

// Measured times jump whenever the system is busy with something else.
void takeRunningMedian(QVector<double>& values) {
  constexpr qsizetype reach = 4;
  const QVector<double> raw = values;
  for (qsizetype i = 0; i < raw.size(); ++i) {
    QVector<double> near = raw.mid(std::max(i - 2 * reach, qsizetype{0}), std::min(i, 2 * reach) + 1);
    std::ranges::nth_element(near, near.begin() + near.size() / 2);
    values[i] = near[near.size() / 2];
  }
}

// The columns of the history that a plan reads.
struct Columns {
  std::optional<int> across;
  std::vector<int> up;
};

// Visits the rows that a timeline has within a window. False if it lacked some.
bool eachRow(const Timeline& timeline, Span window, const auto& visit) {
  // A blow-up that lies ahead would flatten all that leads to it.
  const Frame known = timeline.blowUp() ? timeline.frame() : timeline.head();
  const Frame last = std::min(static_cast<Frame>(std::ceil(window.to)), known);
  bool whole = true;
  for (auto frame = static_cast<Frame>(window.from); frame <= last; ++frame) {
    const auto row = timeline.history().row(frame);
    whole = whole && !row.empty();
    if (!row.empty()) visit(frame, row);
  }
  return whole;
}

void addRow(PlotData& data, const Columns& columns, int place, std::span<const double> row) {
  const auto read = [&](int column) { return column < sizeOf(row) ? row[column] : qQNaN(); };
  // A key that is no number stalls the chart.
  if (columns.across && !std::isfinite(read(*columns.across))) return;
  data.places.push_back(place);
  data.chart.keys << (columns.across ? read(*columns.across) : place);
  for (int i = 0; i < sizeOf(columns.up); ++i) data.chart.curves[i].values << read(columns.up[i]);
}

void fillFromHistory(PlotData& data, const Player& player, const Columns& columns, Span window) {
  data.whole = eachRow(player.timeline(), window, [&](Frame frame, std::span<const double> row) {
    if (frame == player.frame()) data.chart.now = sizeOf(data.places);
    addRow(data, columns, frame, row);
  });
  if (data.chart.now >= sizeOf(data.places)) data.chart.now.reset();
  if (!columns.across) {
    data.chart.window = window;
    data.chart.marks = marksIn(player, window);
  }
  if (player.ghost() == nullptr || player.ghost()->timeline() == nullptr) return;
  Curve& ghost = data.chart.curves.emplace_back(ghostCurve());
  data.whole &= eachRow(*player.ghost()->timeline(), window, [&](Frame frame, std::span<const double> row) {
    if (columns.across && !std::isfinite(row[*columns.across])) return;
    ghost.keys << (columns.across ? row[*columns.across] : frame);
    ghost.values << row[columns.up.front()];
  });
}

// Keys count the rounds that have run.
void fillFromInside(PlotData& data, const Player& player, const Columns& columns) {
  const FrameWalk& walk = player.inside()->walk();
  for (int stop = -1; stop < sizeOf(walk.stops()); ++stop) {
    if (stop >= 0 && walk.stops()[stop].round == 0)
      data.chart.marks.push_back(
          {double(stop), QString::fromStdString(listingOf(player.lesson(), walk.stops()[stop]).id)});
    if (walk.row(stop).empty()) continue;
    if (stop == walk.position()) data.chart.now = sizeOf(data.places);
    addRow(data, columns, stop + 1, walk.row(stop));
  }
  data.chart.across = Phrase("round").text();
  data.chart.window = Span{0, std::max(double(walk.stops().size()), 1.0)};
}

PlotData profileData(const Player& player) {
  const Lesson& lesson = player.lesson();
  ChartData chart{.across = lesson.profileAxis.text(), .curves = {{{}, penFor(Ink::Height, 0)}}};
  const auto fill = [&](const Simulation& state, QVector<double>& keys, QVector<double>& values) {
    for (const Vec2 point : lesson.profile(state)) {
      keys << point.x;
      values << point.y;
    }
  };
  fill(player.shownState(), chart.keys, chart.curves.front().values);
  if (player.ghost() != nullptr && player.ghost()->timeline() != nullptr) {
    Curve& ghost = chart.curves.emplace_back(ghostCurve());
    fill(player.ghost()->timeline()->state(), ghost.keys, ghost.values);
  }
  return {chart};
}

void addTheory(ChartData& chart, const Player& player, const std::string& id, Span window) {
  const Lesson& lesson = player.lesson();
  const auto theory = std::ranges::find(lesson.theories, id, &Theory::of);
  if (theory == lesson.theories.end()) return;
  constexpr int samples = 480;
  TheoryCurve closedForm(lesson, *theory, valuesOf(player.timeline().start()));
  Curve& curve = chart.curves.emplace_back(
      Curve{.label = theory->label.text(), .pen = penFor(Ink::Pull, chart.curves.size()), .secondary = true});
  for (int i = 0; i <= samples; ++i) {
    curve.keys << std::lerp(window.from, window.to, double(i) / samples);
    curve.values << closedForm.atFrame(curve.keys.back());
  }
}

}  // namespace

// Never colour alone. Pens wider than a pixel are many times slower to draw, so only a projector gets them.
QPen penFor(Ink ink, std::size_t place) {
  static const std::array<QList<qreal>, 7> dashes{
      {{}, {6, 3}, {1, 2}, {7, 2, 1, 2}, {12, 3}, {6, 2, 1, 2, 1, 2}, {1, 2, 1, 6}}};
  QPen pen(theme::colour(ink), theme::projecting() ? 2.5 : 1, Qt::SolidLine, Qt::FlatCap);
  pen.setDashPattern(place == ghostPattern ? QList<qreal>{3, 3} : dashes.at(place % dashes.size()));
  return pen;
}

PlotData plotData(const Player& player, const PlotPlan& plan, Span window) {
  if (plan.series.front() == profileSeries) return profileData(player);
  const std::vector<Series> series = seriesOf(player.lesson());
  Columns columns{indexOf(series, plan.against)};
  PlotData data{{.across = columns.across ? nameOfSeries(player.lesson(), plan.against.c_str())
                                          : Phrase("frame").text()}};
  for (const std::string& id : plan.series) {
    const Series& one = series[columns.up.emplace_back(indexOf(series, id).value())];
    data.chart.curves.push_back({one.label, penFor(one.ink, data.chart.curves.size())});
  }
  const Work& work = player.work();
  if (plan.series.front() == player.lesson().observables[player.lesson().roles.height].id &&
      !columns.across && player.inside() == nullptr)
    for (int i = 0; i < sizeOf(work.probes.elements); ++i) {
      // Probes take the picked element's place: three curves would be one too many to time a pulse by.
      if (i == 0) {
        columns.up.clear();
        data.chart.curves.clear();
      }
      columns.up.push_back(probeColumn(player.state(), i));
      data.chart.curves.push_back(
          {Phrase("probe %1").text().arg(probedElement(player, i)), penFor(probeInk(i), i)});
    }
  const auto timed = [&](int column) {
    return column < sizeOf(series) && series[column].kind == Series::Kind::Cost;
  };
  if (player.inside() != nullptr && !columns.across) {
    fillFromInside(data, player, columns);
    return data;
  }
  fillFromHistory(data, player, columns, window);
  for (int i = 0; i < sizeOf(columns.up); ++i)
    if (timed(columns.up[i])) takeRunningMedian(data.chart.curves[i].values);
  if (columns.across && timed(*columns.across)) {
    takeRunningMedian(data.chart.keys);
    // A time is no path to be followed, and its 0 in frame 0 was never measured.
    for (Curve& curve : data.chart.curves) curve.dotted = true;
    if (!data.places.empty() && data.places.front() == 0) data.chart.curves.front().values.front() = qQNaN();
  }
  if (columns.across) return data;
  if (work.showsTheory) addTheory(data.chart, player, plan.series.front(), window);
  if (player.lab().tool == LabTool::Measure) data.chart.cursors = {work.cursors.begin(), work.cursors.end()};
  return data;
}

}  // namespace spindrift
