#pragma once

#include <vector>

#include "server/game/record.hpp"
#include "server/puzzle/puzzle.hpp"

namespace minewire::puzzle {

// A move of a finished game.
struct Origin {
  GameId game;
  int move = 0;

  bool operator==(const Origin&) const = default;
};

struct Mistake {
  Origin origin;
  Puzzle puzzle;
};

inline constexpr size_t kMostMistakesPerGame = 3;

// The last few positions in which a game's player guessed though a cell was provably safe. Those in which
// guessing would not pay come first, and then the latest. The work is bounded, at some milliseconds.
//
// A board that is too large for a phone is cut down to a part that keeps the proof. That part is a board of
// its own, so the numbers at its edge no longer count the mines outside it.
std::vector<Mistake> find_mistakes(const GameRecord& game);

}  // namespace minewire::puzzle
