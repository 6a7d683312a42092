#include "app/ui/panes/controls/parameter_pane.h"

#include <QScrollBar>

#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"
#include "app/ui/panes/controls/parameter_row.h"
#include "app/ui/panes/controls/stability_meter.h"
#include "lessons/course/input/events.h"

namespace spindrift {
namespace {

constexpr int rowSpacing = 5;

// A formula has its own editor, beside the code.
bool isFolded(const Page& page, int index) {
  return !page.lesson->parameters[index].formula && !page.hides(index) &&
         std::ranges::count(page.featured, index) == 0;
}

}  // namespace

ParameterPane::ParameterPane(Player& player)
    : Pane("parameterPane", tr("Parameters")),
      player_(player),
      scroll_(makeScrollArea()),
      refusal_(makeLabel({})) {
  setProperty("role", "card");
  setMinimumWidth(theme::scaled(270));
  auto* defaults = makeButton(tr("Defaults"), "defaults", "link");
  defaults->setToolTip(tr("Put every parameter back"));
  auto* header = makeLayout<QHBoxLayout>(nullptr, {0, 0, 4, 0}, 4);
  header->addWidget(makeLabel(tr("Parameters"), "heading"), 1);
  header->addWidget(defaults);
  header->addWidget(fillButton());
  refusal_->setObjectName("refusal");
  refusal_->setWordWrap(true);
  refusal_->setStyleSheet("padding-right: 8px; color: " + theme::colour(theme::Surface::Alarm).name());
  auto* meter = new StabilityMeter(player);
  auto* footer = makeLayout<QHBoxLayout>(nullptr, {0, 0, 10, 0}, 0);
  footer->addWidget(meter);
  auto* column = makeLayout<QVBoxLayout>(this, {15, 8, 4, 10}, 5);
  column->addLayout(header);
  column->addWidget(refusal_);
  column->addWidget(scroll_, 1);
  column->addLayout(footer);
  meter->read();

  connect(defaults, &QPushButton::clicked, &player.sliders(), &Sliders::setDefaults);
  connect(&player, &Player::lessonOpened, this, &ParameterPane::build);
  connect(&player, &Player::pageChanged, this, &ParameterPane::build);
  connect(&player, &Player::valuesChanged, refusal_, &QWidget::hide);
  // Queued, so that it outlasts the valuesChanged of the same attempt.
  connect(
      &player, &Player::refused, this,
      [this](const QString& why) {
        refusal_->setText(why);
        refusal_->show();
        announce(*refusal_);
      },
      Qt::QueuedConnection);
  build();
}

void ParameterPane::build() {
  const Lesson& lesson = player_.lesson();
  refusal_->hide();
  auto* body = new QWidget;
  auto* column = makeLayout<QVBoxLayout>(body, {0, 0, 10, 0}, rowSpacing);
  column->addWidget(makePresets());
  for (const int index : player_.page().featured) column->addWidget(makeParameterRow(player_, index));
  auto* more = makeButton(tr("›  More"), "more", "fold");
  more->setCheckable(true);
  column->addWidget(more);
  column->addStretch();
  const auto label = [this, more, &lesson] {
    if (&lesson != &player_.lesson()) return;
    const std::vector<double> defaults = player_.run().defaults();
    int changed = 0;
    for (int i = 0; i < sizeOf(lesson.parameters); ++i)
      changed +=
          isFolded(player_.page(), i) && lesson.roles.pick != i && player_.state().parameter(i) != defaults[i]
              ? 1
              : 0;
    more->setText(more->isChecked() ? tr("‹  Fewer")
                  : changed == 0    ? tr("›  More")
                                    : tr("›  More (%1 changed)").arg(changed));
  };
  connect(&player_, &Player::valuesChanged, more, label);
  connect(more, &QPushButton::toggled, more, label);
  label();
  // Made when first unfolded: there can be thirty, and turning a page should be instant.
  connect(more, &QPushButton::toggled, this,
          [this, column, more, others = static_cast<QWidget*>(nullptr)](bool open) mutable {
            if (others == nullptr) column->insertWidget(column->count() - 1, others = makeOthers());
            others->setVisible(open);
            if (open)
              QTimer::singleShot(0, more,
                                 [this, more] { scroll_->verticalScrollBar()->setValue(more->y()); });
          });
  scroll_->setWidget(body);
}

QWidget* ParameterPane::makePresets() {
  const Lesson& lesson = player_.lesson();
  auto* presets = new QWidget;
  presets->setObjectName("presets");
  auto* row = makeLayout<FlowLayout>(presets, {}, 3);
  for (const Preset& preset : lesson.presets) {
    const std::vector<Change> changes = changesOf(lesson, preset.settings);
    if (std::ranges::any_of(changes,
                            [this](const Change& change) { return player_.page().locks(change.parameter); }))
      continue;
    auto* chip = makeButton(preset.label.text(), QString::fromStdString(preset.id), "chip");
    chip->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    row->addWidget(chip);
    chip->setCheckable(true);
    const auto show = [this, chip, changes] {
      chip->setChecked(std::ranges::all_of(changes, [&](const Change& change) {
        return player_.state().parameter(change.parameter) == change.value;
      }));
    };
    connect(chip, &QPushButton::clicked, this, [this, changes] { player_.sliders().choose(changes); });
    connect(&player_, &Player::valuesChanged, chip, show);
    show();
  }
  return presets;
}

QWidget* ParameterPane::makeOthers() {
  const Lesson& lesson = player_.lesson();
  auto* others = new QWidget;
  auto* column = makeLayout<QVBoxLayout>(others, {}, rowSpacing);
  // The newest first: they are nearest to what the lesson is about.
  for (int i = sizeOf(lesson.parameters) - 1; i >= 0; --i)
    if (isFolded(player_.page(), i)) column->addWidget(makeParameterRow(player_, i));
  return others;
}

}  // namespace spindrift
