#pragma once

#include <deque>

#include "server/runtime/player.hpp"
#include "server/store/batch.hpp"

namespace minewire::runtime {

// Keeps track of this node's journal: whose moves are only there, and so which of its pages are still needed.
class JournalPages {
 public:
  // How long a move is only in the journal. Longer would save rows, and make recovery slower.
  static constexpr Millis kFoldAfter{60'000};

  // The page for the next batch. Whoever adds a player's entry to it says so.
  std::string& page() { return page_; }
  void note_entry(const PlayerPtr& player, Instant now);

  // A player whose moves are to be stored with their games, in the next batch. Null if none is due.
  PlayerPtr take_due(Instant now);

  // Whether a page that has not been trimmed may have an entry of theirs.
  bool may_hold(const PlayerId& player) const;

  bool has_news() const { return !page_.empty() || trim_due_; }
  // Gives a batch the page, and the trimming that its folds allow.
  void hand_to(store::Batch& batch);

 private:
  struct Unfolded {
    PlayerPtr player;
    store::JournalPage first_page;
    Instant fold_at;
  };
  struct Folded {
    PlayerId player;
    store::JournalPage last_page;
  };

  std::string page_;
  store::JournalPage number_ = 0;
  std::deque<Unfolded> unfolded_;  // oldest first
  std::deque<Folded> folded_;      // whose pages others still need
  bool trim_due_ = false;
};

}  // namespace minewire::runtime
