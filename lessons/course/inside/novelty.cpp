#include "lessons/course/inside/novelty.h"

#include <QSet>
#include <algorithm>

#include "lessons/chapters/catalog.h"
#include "lessons/kit/sources.h"

namespace spindrift {
namespace {

std::vector<const Listing*> earlierListings(const Lesson& lesson) {
  std::vector<const Listing*> earlier;
  for (const Lesson* other : course()) {
    if (other->id == lesson.id) break;
    for (const auto* listings : {&other->phases, &other->drawingCode})
      for (const Listing& listing : *listings) earlier.push_back(&listing);
  }
  return earlier;
}

std::string folderOf(const SnippetName& name) {
  return name.file.substr(0, name.file.rfind('/'));
}

}  // namespace

std::vector<bool> addedLines(const Lesson& lesson, const Listing& listing, const SnippetName& name) {
  const QStringList lines = cutSnippet(name).code.split('\n');
  std::vector<bool> added(lines.size());
  if (lesson.id == course().front()->id) return added;
  QSet<QString> seen;
  for (const Listing* earlier : earlierListings(lesson))
    for (const SnippetName& other : earlier->snippets) {
      if (other.file == name.file && other.name == name.name) return added;
      if (earlier->id == listing.id && folderOf(other) == folderOf(name))
        for (const QString& line : cutSnippet(other).code.split('\n')) seen << line.trimmed();
    }
  // In a reworked kernel, a new name, comment or bracket is no new idea.
  const auto tells = [](const QString& line) {
    return line.startsWith(' ') && (line.endsWith(';') || line.contains('=')) && !isProbe(line);
  };
  for (int i = 0; i < lines.size(); ++i)
    added[i] = seen.isEmpty() || (tells(lines[i]) && !seen.contains(lines[i].trimmed()));
  return added;
}

bool addsToListing(const Lesson& lesson, const Listing& listing) {
  return std::ranges::any_of(listing.snippets, [&](const SnippetName& name) {
    const std::vector<bool> added = addedLines(lesson, listing, name);
    return std::find(added.begin(), added.end(), true) != added.end();
  });
}

}  // namespace spindrift
