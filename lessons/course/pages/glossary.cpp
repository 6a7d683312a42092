#include "lessons/course/pages/glossary.h"

#include <map>

#include "lessons/chapters/catalog.h"
#include "lessons/course/input/names.h"
#include "lessons/course/pages/page.h"
#include "lessons/kit/sources.h"

namespace spindrift {
namespace {

// Letter for letter, so that a place in it is a place in the original.
QString folded(QString text) {
  for (QChar& letter : text) {
    if (letter.decompositionTag() == QChar::Canonical) letter = letter.decomposition().front();
    letter = letter.isLetterOrNumber() ? letter.toLower() : QChar(' ');
  }
  return text;
}

struct Searchable {
  SearchHit hit;
  QString title;
  QString body;
};

const std::vector<Searchable>& searchables() {
  static std::map<QString, std::vector<Searchable>> byLanguage;
  std::vector<Searchable>& list = byLanguage[language().code];
  if (!list.empty()) return list;
  for (const GlossaryEntry& entry : glossary())
    list.push_back({{entry.lesson, entry.names.front(), entry.meaning, true}, folded(entry.names.join(' '))});
  for (const Lesson* lesson : course()) {
    const QString words = plainWords(builtInPage(*lesson)->text().section('\n', 1));
    list.push_back({{lesson, titleOf(*lesson), words},
                    folded(titleOf(*lesson) + ' ' + lesson->id.c_str()),
                    folded(words)});
  }
  return list;
}

QStringList searchWordsOf(const QString& query) {
  return folded(query.left(200)).split(' ', Qt::SkipEmptyParts);
}

// A word that nearly every page uses, such as "the", tells nothing, in any language.
QStringList tellingWordsOf(const QString& query) {
  const QStringList words = searchWordsOf(query);
  QStringList telling;
  for (const QString& word : words) {
    const auto users = std::ranges::count_if(
        searchables(),
        [spaced = ' ' + word + ' '](const Searchable& page) { return page.body.contains(spaced); });
    if (word.size() > 2 && 10 * users < 9 * sizeOf(course())) telling << word;
  }
  return telling.isEmpty() && !words.isEmpty() ? QStringList{words.join(' ')} : telling;
}

QString excerptAround(const QString& text, qsizetype at) {
  const qsizetype from = at < 30 ? 0 : text.indexOf(' ', at - 30) + 1;
  const qsizetype to = text.indexOf(' ', from + 115);
  return (from > 0 ? "…" : "") + (to < 0 ? text.mid(from) : text.mid(from, to - from) + "…");
}

}  // namespace

const std::vector<GlossaryEntry>& glossary(const Language& wanted) {
  static std::map<QString, std::vector<GlossaryEntry>> byLanguage;
  std::vector<GlossaryEntry>& entries = byLanguage[wanted.code];
  if (!entries.empty()) return entries;
  for (const QString& section : localText("glossary.md", wanted).text.split("\n## ").mid(1)) {
    const QStringList names = section.section('\n', 0, 0).split(", ");
    const QString body = section.section('\n', 1);
    QStringList escaped;
    for (const QString& name : names) escaped << QRegularExpression::escape(name);
    // The meaning ends on the link to its lesson.
    entries.push_back({names, plainWords(body.left(body.lastIndexOf('['))),
                       &lessonNamed(linksIn(body).back().url.section(':', 1)),
                       QRegularExpression("\\b(?:" + escaped.join('|') + ")s?\\b",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption)});
  }
  return entries;
}

std::vector<TextPlace> placesOf(const QString& query, const QString& text) {
  const QString all = ' ' + folded(text) + ' ';
  std::vector<TextPlace> places;
  for (const QString& word : tellingWordsOf(query))
    for (qsizetype at = 0; (at = all.indexOf(' ' + word, at)) >= 0; at += word.size())
      places.push_back({static_cast<int>(at), static_cast<int>(all.indexOf(' ', at + word.size()) - at - 1)});
  std::ranges::sort(places, {}, &TextPlace::from);
  return places;
}

std::vector<SearchHit> search(const QString& query) {
  const QStringList words = searchWordsOf(query);
  const QStringList telling = tellingWordsOf(query);
  std::vector<std::pair<qsizetype, SearchHit>> scored;
  for (const auto& [hit, title, body] : searchables()) {
    qsizetype score = 0;
    for (const QString& word : words) {
      const qsizetype found = ((' ' + title).contains(' ' + word) ? (hit.isTerm ? 500 : 1000) : 0) +
                              (' ' + body).count(' ' + word);
      score = found == 0 || score < 0 ? -1 : score + found;
    }
    if (score <= 0) continue;
    SearchHit& added = scored.emplace_back(score, hit).second;
    if (!hit.isTerm)
      added.excerpt =
          excerptAround(hit.excerpt, std::max((' ' + body).indexOf(' ' + telling.front()), qsizetype{0}));
  }
  std::ranges::stable_sort(scored, std::greater(), [](const auto& entry) { return entry.first; });
  std::vector<SearchHit> hits;
  hits.reserve(scored.size());
  for (auto& entry : scored) hits.push_back(std::move(entry.second));
  return hits;
}

}  // namespace spindrift
