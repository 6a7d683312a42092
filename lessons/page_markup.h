#pragma once

#include <QStringList>
#include <vector>

namespace spindrift {

// What a page has beyond Markdown; docs/pages.md describes it.

struct PageLink {
  QString text;
  QString url;
};

std::vector<PageLink> linksIn(const QString& markdown);

// The embedded SVG of each $$…$$ block, by its path from the root of the source tree.
QStringList equationFilesIn(const QString& markdown);
// The same page, with an image "equation:FILE" in place of each block.
QString withEquationImages(const QString& markdown);

}  // namespace spindrift
