#pragma once

#include <QHash>

#include "app/ui/play/player.h"
#include "app/ui/widgets.h"

namespace spindrift {

class CodeView;

// The fragment shaders of one listing, open to change. Nothing is compiled until Apply, and nothing is
// stored.
class LookEditor : public QWidget {
  Q_OBJECT

 public:
  // What was typed, by file and line, so that turning the page loses nothing.
  using Drafts = QHash<std::pair<QString, int>, QString>;

  explicit LookEditor(Player& player);
  const Drafts& drafts() const { return drafts_; }
  void setDrafts(const Drafts& drafts) { drafts_ = drafts; }
  void open(const Listing& listing);
  // Whether the picture is being drawn with an edit of this listing.
  bool isEdited(const Listing& listing) const;

 signals:
  void closed();

 private:
  void apply();
  void revert();
  // Those that are applied, less the ones of this listing.
  std::vector<ShaderEdit> otherEdits() const;

  Player& player_;
  QVBoxLayout* editors_;
  QLabel* message_;
  std::vector<std::pair<ShaderEdit, CodeView*>> open_;
  Drafts drafts_;
};

}  // namespace spindrift
