#pragma once

#include "lessons/kit/lesson.h"

namespace spindrift {

// Lines of a file that was compiled into this program, exactly as they stand there.
struct Snippet {
  QString file;
  int line = 0;
  QString code;
};

// A file of the source tree, by its path from the root. Throws if it was not embedded.
QString embeddedText(const QString& path);
Snippet cutSnippet(const SnippetName& name);

// A line that only tells the tracer of values.
bool isProbe(const QString& line);
inline constexpr int printedColumns = 72;

// A line of a snippet, and which of them it was.
struct PrintedLine {
  int index = 0;
  QString text;
};
// The snippet without its probes, or the tracer that is handed about for them.
std::vector<PrintedLine> printed(const Snippet& snippet);

// Part of a shader that colours pixels, which the learner may edit.
bool isLook(const SnippetName& name);

QString titleOf(const Lesson& lesson);

}  // namespace spindrift
