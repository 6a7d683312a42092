#include "lessons/course/work/notebook.h"

#include <algorithm>

namespace spindrift {

bool Measurements::operator==(const Measurements& other) const {
  const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  return std::tie(across, up, of, law, theory, caption, comments) ==
             std::tie(other.across, other.up, other.of, other.law, other.theory, other.caption,
                      other.comments) &&
         std::ranges::equal(rows, other.rows,
                            [&](glm::dvec2 a, glm::dvec2 b) { return same(a.x, b.x) && same(a.y, b.y); });
}

void Tables::turnTo(const Measurements& heading) {
  if (heading.key() == shown.key()) return;
  Measurements next{.across = heading.across, .up = heading.up, .of = heading.of};
  // A fit that was chosen before there were any rows is meant for those to come.
  if (shown.rows.empty()) std::tie(next.law, next.theory) = std::tie(shown.law, shown.theory);
  if (auto kept = others.extract(heading.key())) next = std::move(kept.mapped());
  if (!shown.rows.empty()) others[shown.key()] = shown;
  shown = std::move(next);
}

void Tables::rename(const QString& across) {
  shown.across = across;
  if (const auto kept = others.extract(shown.key()))
    shown.rows.insert(shown.rows.begin(), kept.mapped().rows.begin(), kept.mapped().rows.end());
}

}  // namespace spindrift
