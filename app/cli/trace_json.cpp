#include "app/cli/trace_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "lessons/course/inside/traced_lines.h"

namespace spindrift {

std::optional<std::string> traceJson(const Lesson& lesson, const Simulation& state) {
  QJsonArray entries;
  FrameWalk walk = walkFrom(lesson, state);
  for (const Stop& stop : walk.stops()) {
    walk.aim(walk.position() + 1);
    walk.work();
    if (walk.blewUp()) return std::nullopt;
    for (const Note& note : walk.notes()) {
      const SourceLine source = lineOf(note);
      const QString name = QString::fromUtf8(note.name.data(), sizeOf(note.name));
      for (int axis = 0; axis < (note.isVector ? 2 : 1); ++axis)
        entries << QJsonObject{{"phase", QString::fromStdString(listingOf(lesson, stop).id)},
                               {"round", stop.round},
                               {"file", source.file},
                               {"line", source.line},
                               {"name", note.isVector ? name + (axis == 0 ? ".x" : ".y") : name},
                               {"value", note.value[axis]}};
    }
  }
  return QJsonDocument(entries).toJson().toStdString();
}

}  // namespace spindrift
