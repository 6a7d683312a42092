#include "lessons/input/names.h"

#include <algorithm>
#include <numeric>

#include "lessons/phrase.h"

namespace spindrift {
namespace {

int editDistance(const QString& a, const QString& b) {
  std::vector<int> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const QChar letter : a) {
    int diagonal = row[0]++;
    for (int j = 1; j <= b.size(); ++j) {
      const int replace = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

QString nearestName(const QStringList& names, const QString& typed) {
  const QString wanted = typed.left(100).toLower();
  return *std::ranges::min_element(names, {}, [&](const QString& name) {
    // "chain" is nearest to "springs/chain", however many letters that adds.
    return std::min(editDistance(name, wanted), editDistance(name.section('/', -1), wanted));
  });
}

int indexOfName(const QStringList& names, const QString& typed, const QString& kind) {
  for (int i = 0; i < names.size(); ++i)
    if (names[i].compare(typed.trimmed(), Qt::CaseInsensitive) == 0) return i;
  QString message = Phrase("unknown %1 %2").text().arg(kind, quoted(typed));
  if (names.isEmpty()) throw InputError(message + Phrase("; this lesson has none").text());
  message += Phrase("; the nearest is %1").text().arg(quoted(nearestName(names, typed)));
  constexpr int fewEnoughToList = 8;
  if (names.size() > 1 && names.size() <= fewEnoughToList)
    message += Phrase(" (choose from %1)").text().arg(names.join(", "));
  throw InputError(message);
}

}  // namespace spindrift
