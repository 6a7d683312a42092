#pragma once

#include <QSize>
#include <QStringList>
#include <optional>

#include "lessons/lesson.h"

namespace spindrift {

enum class Verb { Window, Help, Version, List, Describe, Run, Render, Trace };

struct FieldFile {
  int field = 0;
  QString path;
};

// A command line, checked against its lesson.
struct Command {
  Verb verb = Verb::Window;
  const Lesson* lesson = nullptr;
  bool json = false;

  Frame frames = 600;
  int every = 1;
  std::uint64_t seed = 0;
  std::vector<double> values;
  // In order of frame, and within a frame as they were given.
  std::vector<TimedEvent> events;
  std::vector<FieldFile> loads;
  std::vector<FieldFile> dumps;
  // The GPU was asked for by name, not just by default.
  bool insistsOnGpu = false;

  std::optional<int> pick;
  QString out;
  std::optional<QSize> size;
  bool page = false;
};

// Throws InputError.
Command parseCommand(const QStringList& arguments);

}  // namespace spindrift
