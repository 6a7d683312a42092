#include "app/ui/controls/parameter_row.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QSlider>

#include "app/ui/controls/slider_scale.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "lessons/input/events.h"
#include "lessons/input/input_error.h"

namespace spindrift {
namespace {

// What a row has to fit into, in a pane of the usual width.
constexpr int roomInRow = 236;

class Row : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ParameterRow)

 public:
  Row(Player& player, int index)
      : player_(player),
        lesson_(player.lesson()),
        index_(index),
        parameter_(player.lesson().parameters[index]),
        initial_(player.defaults()[index]),
        lines_(makeLayout<QVBoxLayout>(this, {}, 1)),
        heading_(makeLayout<QHBoxLayout>(nullptr, {}, 3)),
        label_(makeLabel(parameter_.label.text())) {
    setObjectName(QString::fromStdString(parameter_.id));
    const QString restarts =
        parameter_.scope == Scope::Start ? " " + tr("Changing it restarts the run.") : "";
    setToolTip("<p>" + (parameter_.help.text() + restarts).toHtmlEscaped() + "</p>");
    if (parameter_.ink) label_->setStyleSheet("color: " + theme::colour(*parameter_.ink).name());
    heading_->addWidget(label_);
    addReset();
    heading_->addStretch();
    lines_->addLayout(heading_);
    if (parameter_.choices.empty())
      addSlider();
    else
      addChoices();
    if (!player.page().locks(index)) return;
    setEnabled(false);
    setToolTip(tr("This page has locked it."));
  }

  // A field that is being typed in reports as it goes, when this is half destroyed.
  ~Row() override {
    if (auto* typed = findChild<QLineEdit*>()) typed->blockSignals(true);
  }

 private:
  double value() const { return player_.state().parameter(index_); }
  void set(double value) { player_.set({{index_, value}}); }
  void whenChanged(const std::function<void()>& show) {
    connect(&player_, &Player::valuesChanged, this, show);
    show();
  }

  void addReset() {
    auto* reset = makeIconButton("reset", "reset", tr("Back to the default"));
    heading_->addWidget(reset);
    connect(reset, &QToolButton::clicked, this, [this] { set(initial_); });
    whenChanged([this, reset] { reset->setVisible(value() != initial_ && !player_.page().locks(index_)); });
  }

  void addSlider() {
    const SliderScale scale(parameter_);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, scale.notches());
    slider->setSingleStep(std::max(scale.notches() / 100, 1));
    slider->setAccessibleName(parameter_.label.text());
    ignoreWheel(slider);
    auto* typed = new QLineEdit;
    typed->setAlignment(Qt::AlignRight);
    typed->setFont(fontFor(Face::Numbers, 12));
    typed->setFixedWidth(76);
    typed->setAccessibleName(parameter_.label.text());
    heading_->addWidget(typed);
    lines_->addWidget(slider);

    const auto show = [this, slider, typed, scale] {
      const QSignalBlocker quiet(slider);
      if (scale.valueAt(slider->value()) != value()) slider->setValue(scale.notchOf(value()));
      if (!typed->isModified()) typed->setText(shortNumber(value(), std::abs(value()) < 0.1 ? 4 : 6));
    };
    connect(slider, &QSlider::valueChanged, this, [this, scale](int notch) { set(scale.valueAt(notch)); });
    connect(typed, &QLineEdit::editingFinished, this, [this, typed, show] {
      // Turning the page ends the typing too, by when the player has another lesson.
      if (!typed->isModified() || &player_.lesson() != &lesson_) return typed->clearFocus();
      typed->setModified(false);
      try {
        set(parseValue(parameter_, typed->text()));
      } catch (const InputError& error) {
        emit player_.refused(error.message());
      }
      show();
      typed->clearFocus();
    });
    whenChanged(show);
  }

  void addChoices() {
    int wide = 0;
    for (const Choice& choice : parameter_.choices)
      wide += fontMetrics().horizontalAdvance(choice.label.text()) + 20;
    if (wide > roomInRow || parameter_.choices.size() > 4) return addDropDown();
    QBoxLayout* line = heading_;
    if (wide + fontMetrics().horizontalAdvance(label_->text()) + 26 > roomInRow) {
      label_->setMinimumHeight(20);
      line = makeLayout<QHBoxLayout>(nullptr, {}, 3);
      lines_->addLayout(line);
    }
    auto* group = new QButtonGroup(this);
    for (const Choice& choice : parameter_.choices) {
      auto* button = makeButton(choice.label.text(), QString::fromStdString(choice.id), "segment");
      button->setCheckable(true);
      group->addButton(button, sizeOf(group->buttons()));
      line->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this, [this](int choice) { set(choice); });
    whenChanged([this, group] { group->button(static_cast<int>(value()))->setChecked(true); });
  }

  void addDropDown() {
    auto* box = new QComboBox;
    for (const Choice& choice : parameter_.choices) box->addItem(choice.label.text());
    box->setAccessibleName(parameter_.label.text());
    ignoreWheel(box);
    heading_->addWidget(box);
    connect(box, &QComboBox::activated, this, [this](int choice) { set(choice); });
    whenChanged([this, box] { box->setCurrentIndex(static_cast<int>(value())); });
  }

  Player& player_;
  const Lesson& lesson_;
  int index_;
  const Parameter& parameter_;
  double initial_;
  QVBoxLayout* lines_;
  QHBoxLayout* heading_;
  QLabel* label_;
};

}  // namespace

QWidget* makeParameterRow(Player& player, int index) {
  return new Row(player, index);
}

}  // namespace spindrift
