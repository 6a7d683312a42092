#pragma once

#include <QByteArray>
#include <optional>

#include <md4c.h>

namespace spindrift {

// Walks Markdown with md4c, the parser that Qt shows it with, in Qt's dialect.
struct MarkdownVisitor {
  virtual ~MarkdownVisitor() = default;
  virtual void enter(MD_BLOCKTYPE /*block*/, const void* /*detail*/) {}
  virtual void leave(MD_BLOCKTYPE /*block*/) {}
  virtual void enter(MD_SPANTYPE /*span*/, const void* /*detail*/) {}
  virtual void leave(MD_SPANTYPE /*span*/) {}
  virtual void text(MD_TEXTTYPE /*type*/, QByteArrayView /*text*/) {}

  void walk(const QByteArray& markdown, unsigned moreFlags = 0);
  // Null for what the parser has made up, such as a line break or an unescaped address.
  std::optional<qsizetype> offsetOf(const char* text) const;

 private:
  QByteArrayView source_;
};

}  // namespace spindrift
