#include "server/room/distance.hpp"

#include <algorithm>

namespace minewire {
namespace {

constexpr size_t kPingsKept = 15;
constexpr size_t kQuickPings = 4;
constexpr size_t kRepliesKept = 32;

}  // namespace

void Pings::add(Millis round_trip) {
  latest_.push_back(round_trip);
  if (latest_.size() > kPingsKept) latest_.pop_front();
}

Millis Pings::round_trip() const {
  return std::ranges::min(latest_);
}

Millis Pings::pause_before_next() const {
  return Millis(latest_.size() < kQuickPings ? 100 : 2'000);
}

void Reflexes::note(const Board& board, const Table::Played& played, Instant now, Millis delay) {
  while (!recent_.empty() && now - recent_.front().sent_at > kLongestLevel) recent_.pop_front();

  // When the racer was first sent a number beside the cell. Long ago, if no recent reply has it.
  std::optional<Instant> told_at;
  for (const int cell : board.size().neighbours(board.size().index(played.moves.front().at))) {
    const auto has_cell = [cell](const Changes& changes) {
      return std::ranges::binary_search(changes, cell);
    };
    if (!is_number(board.at(cell)) || has_cell(played.changes)) continue;
    const auto reply = std::ranges::find_if(recent_, has_cell, &Reply::opened);
    told_at =
        std::min(told_at.value_or(Instant::max()), reply == recent_.end() ? Instant::min() : reply->sent_at);
  }
  // A move that came before the reply had left was a blind one.
  if (told_at && *told_at != Instant::min() && *told_at <= now) {
    quickest_.back() = std::min(quickest_.back(), now - *told_at);
    std::ranges::sort(quickest_);
  }

  if (played.changes.empty()) return;
  recent_.push_back({now + delay, played.changes});
  if (recent_.size() > kRepliesKept) recent_.pop_front();
}

}  // namespace minewire
