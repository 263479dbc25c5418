#pragma once

#include <cstdint>
#include <vector>

#include "server/game/pointer.hpp"

namespace minewire::fair_play {

// Stands for the open cells of a board and their numbers. Flags make no difference to it.
using PositionDigest = int64_t;

// Someone asked the solver about a position. Who did is not known.
struct Enquiry {
  PositionDigest position = 0;
  Moment asked_at;
};

struct PastGame {
  bool lost = false;
  double luck = 0;  // of a win that was judged
};

// What is known of a game beyond its moves.
struct Circumstances {
  PointerPath pointer;  // only of a replay file: a live game's comes after its result
  bool daily = false;   // others play the same board, and each has one attempt
  Moment started_at;
  std::vector<Enquiry> enquiries;  // at least those about the game's own positions
  std::vector<PastGame> recent;    // the player's, newest first
};

}  // namespace minewire::fair_play
