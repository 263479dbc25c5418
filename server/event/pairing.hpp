#pragma once

#include <array>
#include <vector>

#include "common/time.hpp"

namespace minewire {

// One who is free in an arena.
struct Seeker {
  int entrant = 0;
  int rank = 0;
  Millis waited{};
  int last_rival = 0;  // none is 0
};

// How long two who have just met wait for somebody else.
inline constexpr Millis kRematchPatience{10'000};

// Whoever has waited longest gets the free player nearest in rank, so that the odd one out is served first
// the next time. Two meet again at once only if nobody else is to be had: `others_coming` says that some are
// in a round, and so worth waiting for. Gives pairs of entrants.
std::vector<std::array<int, 2>> pair_off(std::vector<Seeker> seekers, bool others_coming);

}  // namespace minewire
