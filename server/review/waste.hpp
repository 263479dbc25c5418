#pragma once

#include <vector>

#include "common/coaching.hpp"
#include "server/figures/played.hpp"

namespace minewire {

struct WastedClick {
  int move = 0;
  Waste kind{};
};

// A place where the same cells could have been opened in fewer clicks.
struct Shortcut {
  Shorter kind{};
  Point at;                // the number to chord on, or the one that was
  std::vector<int> moves;  // those that it would replace, in order
  int saved = 0;
};

// Both are in the order of play, and no move is in two places.
struct SpareClicks {
  std::vector<WastedClick> wasted;
  std::vector<Shortcut> shortcuts;
};

// A chord is suggested only where its mines had flags, or one number at a time showed them.
SpareClicks find_spare_clicks(const figures::Played& game);

}  // namespace minewire
