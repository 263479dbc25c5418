#pragma once

#include "server/review/review.hpp"
#include "server/review/waste.hpp"

namespace minewire {

// A long pause between two moves that did something.
struct Hesitation {
  int move = 0;  // the one that ended it
  Millis pause{};

  // What was there to be played: the cell that the player opened next if that was safe, or else another that
  // was, or else the best guess. None if the position was too hard.
  std::optional<Hint> hint;
};

struct Cost {
  CostKind kind{};
  Millis time{};
  int move = 0;    // the first of them
  int clicks = 0;  // that could have been spared
};

// Where a game's seconds went.
struct Coaching {
  std::vector<int> solved;              // the solved 3BV after each move
  Millis usual_pause{};                 // the median
  std::vector<Hesitation> hesitations;  // the longest few, longest first
  SpareClicks spare;
  std::vector<Cost> costs;  // the greatest three, greatest first
};

Coaching coach(const figures::Played& game, const Review& review);

}  // namespace minewire
