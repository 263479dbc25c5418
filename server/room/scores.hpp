#pragma once

#include <vector>

#include "common/identity.hpp"

namespace minewire {

// What the rounds of a room add up to. A score is the room's, so it stays whatever becomes of its player.
struct Scores {
  static constexpr size_t kMaxLines = 1'000;

  struct Line {
    Identity who;
    int points = 0;
    int first_round = 0;  // in which they raced, from 1
    int last_round = 0;
  };
  struct Ranked {
    int rank;  // equal scores share one
    const Line* line;
  };

  int rounds = 0;
  int blanks = 0;  // how many deleted players have been given one
  std::vector<Line> lines;

  int of(const PlayerId& player) const;
  std::vector<Ranked> ranking() const;

  // Counts for the latest round.
  void add(const Identity& who, int points);

  // Puts `who` in the place of `player`: a new name, an account or a blank. Lines are joined, unless they may
  // have raced each other, which would let one person collect the points of many guests.
  void rename(const PlayerId& player, const Identity& who);
};

}  // namespace minewire
