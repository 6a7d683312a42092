#pragma once

#include <QStringList>
#include <vector>

namespace spindrift {

// What a page has beyond Markdown; docs/pages.md describes it.

struct PageLink {
  QString text;
  QString url;
  int line = 0;
  // The nearest above it.
  QString heading;
  bool image = false;
};

// Pictures too, but nothing that is shown as code.
std::vector<PageLink> linksIn(const QString& markdown);

// The embedded SVG of each $$…$$ block, by its path from the root of the source tree.
QStringList equationFilesIn(const QString& markdown);
// By line: a command that would be shown as its name, or TeX between single dollars.
std::vector<std::pair<int, QString>> unreadableTexIn(const QString& markdown);
// As Qt must be given it. An image "equation:FILE" takes the place of each block that has been typeset, and
// plain italics that of any other. No HTML is left but sub and sup, since Qt drops the page after a stray
// tag.
QString forDisplay(const QString& markdown);
// Without markup or equations, on one line.
QString plainWords(const QString& markdown);

}  // namespace spindrift
