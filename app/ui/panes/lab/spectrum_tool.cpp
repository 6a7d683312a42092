#include "app/ui/panes/lab/spectrum_tool.h"

#include "app/ui/kit/form.h"
#include "app/ui/panes/plots/plot_data.h"
#include "core/math/signal.h"

namespace spindrift {

SpectrumTool::SpectrumTool(Player& player)
    : player_(player),
      series_(makeCombo("series", tr("The observable"))),
      length_(makeCombo("length", tr("More frames tell closer frequencies apart"))),
      chart_(new Chart),
      remark_(new Remark) {
  setObjectName("spectrumTool");
  chart_->setObjectName("spectrum");
  for (const int frames : {256, 512, 1024, 2048}) length_->addItem(tr("%1 frames").arg(frames), frames);
  length_->setCurrentIndex(2);
  auto* column = makeLayout<QVBoxLayout>(this, {}, 5);
  column->addLayout(
      makeRow({makeLabel(tr("Amplitudes in")), series_, makeLabel(tr("over the last")), length_}));
  column->addWidget(chart_, 1);
  column->addWidget(remark_);

  soon_.setSingleShot(true);
  connect(&soon_, &QTimer::timeout, this, &SpectrumTool::refresh);
  for (const auto changed : {&Player::stateChanged, &Player::historyChanged})
    connect(&player, changed, this, [this] {
      if (isVisible() && !soon_.isActive()) soon_.start(200);
    });
  for (const QComboBox* box : {series_, length_})
    connect(box, &QComboBox::activated, this, &SpectrumTool::refresh);
  connect(chart_, &Chart::lockedByZoom, this, [this] { chart_->setLocked(true); });
  connect(chart_, &Chart::resetWanted, this, [this] { chart_->setLocked(false); });
  auto* form = new Form(player.desk(), "spectrum", this);
  for (QComboBox* box : {series_, length_}) form->keep(box);
  const auto openLesson = [this, form] {
    listObservables(*series_, player_.lesson());
    form->recall();
  };
  connect(&player, &Player::lessonOpened, this, openLesson);
  openLesson();
}

void SpectrumTool::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void SpectrumTool::refresh() {
  const Frame first = std::max(player_.frame() + 1 - length_->currentData().toInt(), 0);
  std::vector<double> signal;
  for (Frame frame = first; frame <= player_.frame(); ++frame) {
    const auto row = player_.timeline().history().row(frame);
    if (row.empty()) return player_.clock().wantHistory(first, player_.frame());
    signal.push_back(row[series_->currentIndex()]);
  }
  if (!std::ranges::all_of(signal, [](double value) { return std::isfinite(value); })) signal.clear();
  const Spectrum spectrum = spectrumOf(signal);
  ChartData shown{.across = tr("cycles a frame"), .curves = {{tr("amplitude"), penFor(Ink::Height, 0)}}};
  // As far as there is anything to see.
  int last = sizeOf(spectrum.amplitudes) - 1;
  const double faint = last < 0 ? 0 : std::ranges::max(spectrum.amplitudes) / 200;
  while (last > 0 && spectrum.amplitudes[last] < faint) --last;
  for (int i = 0; i < std::min(last * 3 / 2 + 1, sizeOf(spectrum.amplitudes)); ++i) {
    shown.keys << spectrum.frequencies[i];
    shown.curves.front().values << spectrum.amplitudes[i];
  }
  chart_->setData(std::move(shown));
  const bool cycles = spectrum.peak * double(signal.size()) >= 1.5;
  remark_->say(cycles ? tr("The highest peak is at %1 cycles a frame: a period of %2 frames.")
                            .arg(shortNumber(spectrum.peak), shortNumber(1 / spectrum.peak))
                      : tr("These frames are too few to show anything repeat."));
}

}  // namespace spindrift
