#pragma once

#include <QStringList>
#include <map>

#include "core/math/fit.h"

namespace spindrift {

struct Answer {
  // In the order in which they were given. A free answer has only its latest text.
  QStringList given;
  bool solved = false;
  // "Show me" was used before it was solved.
  bool shown = false;
};

// One quantity against another.
struct Measurements {
  // A parameter's id, where it is one.
  QString across;
  QString up;
  std::vector<glm::dvec2> rows;
  std::optional<Law> law;
  // Which of the lesson's theories is laid over them, by its formula.
  QString theory;
  // The run that gave the latest row, in a sentence and as comment lines of a CSV file. Empty for typed rows.
  QString caption;
  QString comments;
};

inline constexpr int mostMeasurements = 10'000;

// What a learner has worked out on one page.
struct Notebook {
  std::map<std::string, Answer> answers;
  Measurements table;
  Measurements sweep;
};

}  // namespace spindrift
