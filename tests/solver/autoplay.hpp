#pragma once

#include <vector>

#include "server/game/layout.hpp"
#include "server/game/move.hpp"

namespace minewire {

struct Autoplay {
  bool won = false;
  int guesses = 0;
  std::vector<TimedMove> moves;
};

// Plays a board under the real rules, as the solver advises from the visible board.
Autoplay autoplay(const Layout& layout, Point start);

}  // namespace minewire
