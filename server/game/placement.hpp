#pragma once

#include <vector>

#include "server/game/board_code.hpp"
#include "server/game/layout.hpp"
#include "server/game/random_stream.hpp"

namespace minewire {

// The cells that the first-click rule allows to hold a mine, in row order.
std::vector<int> mine_candidates(const BoardCode& code);

// Moves a uniform choice of `count` cells to the front of `cells`, with one draw each at any density.
void shuffle_front(std::vector<int>& cells, int count, RandomStream& random);

// The ordinary board of a code: every layout that the first-click rule allows is equally likely.
Layout place_mines(const BoardCode& code);

}  // namespace minewire
