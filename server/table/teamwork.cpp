#include "server/table/teamwork.hpp"

#include <algorithm>

namespace minewire {
namespace {

// Even on the screen, a change takes a moment to be seen. A hand that is on its way to flag a cell takes
// longer to stop.
constexpr Millis kTimeToSee{200};
constexpr Millis kTimeToStop{700};

}  // namespace

Teamwork::Teamwork(const GameRecord& game) : hands_(game.terms.spec.size.cells(), kNobody) {
  Minefield field(*game.layout, game.terms.rules);
  int played = 0;
  for (const TimedMove& timed : game.log.moves()) {
    const Changes changes = field.play(timed.move);
    if (++played > game.head_start.clicks) note(timed.seat, {&timed.move, 1}, changes, field.board(), {});
  }
  touches_.clear();
}

void Teamwork::note(int seat, std::span<const Move> moves, const Changes& changes, const Board& board,
                    Instant now) {
  for (const auto& [action, at] : moves) {
    const int cell = board.size().index(at);
    if (action == Action::reveal || action == Action::chord || !std::ranges::binary_search(changes, cell)) {
      continue;
    }
    hands_[cell] = board.at(cell) == Cell::flag ? seat : kNobody;
    touches_[cell] = {seat, now};
  }
  for (const int cell : changes) {
    const bool exploded = board.at(cell) == Cell::exploded;
    if (exploded || is_number(board.at(cell))) hands_[cell] = seat;
    if (exploded) touches_[cell] = {seat, now};
  }
}

bool Teamwork::collides(int seat, Move move, Size size, Instant caught_up_to, Instant now) const {
  const auto is_unseen = [&](int cell, Millis time_needed) {
    const auto found = touches_.find(cell);
    if (found == touches_.end() || found->second.seat == seat) return false;
    return found->second.at >= caught_up_to || now - found->second.at < time_needed;
  };
  const int target = size.index(move.at);
  switch (move.action) {
    case Action::chord:
      return std::ranges::any_of(size.neighbours(target),
                                 [&](int cell) { return is_unseen(cell, kTimeToSee); });
    case Action::toggle_flag:
    case Action::set_question: return is_unseen(target, kTimeToStop);
    default: return false;
  }
}

std::optional<int> Teamwork::hand_at(int cell) const {
  return hands_[cell] == kNobody ? std::nullopt : std::optional<int>(hands_[cell]);
}

std::vector<Share> Teamwork::shares(const Game& game, size_t seats) const {
  std::vector<Share> shares(seats);
  const Board& board = game.board();
  for (int cell = 0; cell < board.size().cells(); ++cell) {
    if (hands_[cell] == kNobody) continue;
    Share& share = shares.at(hands_[cell]);
    if (is_number(board.at(cell))) ++share.cells;
    if (board.at(cell) == Cell::flag) ++share.flags;
    if (board.at(cell) == Cell::exploded) ++share.mines;
  }
  for (const int cell : bbbv_cells(*game.record().layout)) {
    if (hands_[cell] != kNobody && is_number(board.at(cell))) ++shares[hands_[cell]].bbbv;
  }
  return shares;
}

}  // namespace minewire
