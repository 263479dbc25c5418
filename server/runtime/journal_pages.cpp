#include "server/runtime/journal_pages.hpp"

namespace minewire::runtime {

void JournalPages::note_entry(const PlayerPtr& player, Instant now) {
  if (!std::exchange(player->in_journal, true)) unfolded_.push_back({player, number_, now + kFoldAfter});
}

PlayerPtr JournalPages::take_due(Instant now) {
  if (unfolded_.empty() || unfolded_.front().fold_at > now) return nullptr;
  PlayerPtr player = std::move(unfolded_.front().player);
  unfolded_.pop_front();
  player->in_journal = false;
  folded_.push_back({player->who.id, number_});
  trim_due_ = true;
  return player;
}

bool JournalPages::may_hold(const PlayerId& player) const {
  return std::ranges::any_of(unfolded_,
                             [&](const Unfolded& entry) { return entry.player->who.id == player; }) ||
         std::ranges::find(folded_, player, &Folded::player) != folded_.end();
}

void JournalPages::hand_to(store::Batch& batch) {
  if (!page_.empty()) batch.pages.emplace(number_, std::exchange(page_, {}));
  ++number_;
  if (!std::exchange(trim_due_, false)) return;
  batch.first_page_needed = unfolded_.empty() ? number_ : unfolded_.front().first_page;
  while (!folded_.empty() && folded_.front().last_page < batch.first_page_needed) folded_.pop_front();
}

}  // namespace minewire::runtime
