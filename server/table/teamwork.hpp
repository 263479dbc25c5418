#pragma once

#include <unordered_map>

#include "server/game/game.hpp"

namespace minewire {

struct Share {
  int cells = 0;
  int bbbv = 0;
  int flags = 0;
  int mines = 0;
};

// Who did what in a game that several play at once, and which of their moves collide.
class Teamwork {
 public:
  static constexpr int kMaxSeats = 200;

  // Plays the record's moves again. Those of its head start are nobody's.
  explicit Teamwork(const GameRecord& game);

  // The moves have been played on `board`.
  void note(int seat, std::span<const Move> moves, const Changes& changes, const Board& board, Instant now);

  // True if the move's player cannot have meant what it would now do, since it rests on a mark or a mine of
  // another's that they had not seen. All that happened before `caught_up_to` has reached their screen.
  bool collides(int seat, Move move, Size size, Instant caught_up_to, Instant now) const;

  // The seat that opened or flagged the cell.
  std::optional<int> hand_at(int cell) const;

  // By seat, for a game that is over.
  std::vector<Share> shares(const Game& game, size_t seats) const;

 private:
  static constexpr uint8_t kNobody = 255;

  struct Touch {
    int seat = 0;
    Instant at;
  };

  std::vector<uint8_t> hands_;              // by cell
  std::unordered_map<int, Touch> touches_;  // the latest mark or explosion of each cell that has had one
};

}  // namespace minewire
