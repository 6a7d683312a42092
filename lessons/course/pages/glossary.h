#pragma once

#include <QRegularExpression>
#include <QStringList>

#include "lessons/kit/language.h"
#include "lessons/kit/lesson.h"

namespace spindrift {

struct GlossaryEntry {
  // The term, then its other forms.
  QStringList names;
  QString meaning;
  // Where it is introduced.
  const Lesson* lesson = nullptr;
  // Any of the names, as whole words.
  QRegularExpression pattern;
};

// From resources/text/<language>/glossary.md, in its order.
const std::vector<GlossaryEntry>& glossary(const Language& wanted = language());

struct SearchHit {
  const Lesson* lesson = nullptr;
  QString title;
  // The words round the match, or a term's meaning.
  QString excerpt;
  bool isTerm = false;
};

// Pages and terms that hold every word of the query, best first. Letter case and accents do not matter.
std::vector<SearchHit> search(const QString& query);

struct TextPlace {
  int from = 0;
  int length = 0;
};
// The words of a text that begin as those of the query that matter do, in order.
std::vector<TextPlace> placesOf(const QString& query, const QString& text);

}  // namespace spindrift
