#pragma once

#include <vector>

#include "server/figures/terrain.hpp"

namespace minewire::figures {

enum class ZiniKind {
  greedy,  // may start anywhere
  human,   // clicks every opening first, and then chords only on what is open
};

// The community's estimate of the fewest clicks that clear a board: always take the chord that gains most.
struct Zini {
  int clicks = 0;
  std::vector<int> chords;
};

Zini zini(const Terrain& terrain, ZiniKind kind);

}  // namespace minewire::figures
