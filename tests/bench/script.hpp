#pragma once

#include <vector>

#include "server/game/board_code.hpp"
#include "server/game/layout.hpp"
#include "server/game/move.hpp"

namespace minewire::bench {

// The Expert board that `new_game` gives for this seed.
BoardCode expert_code(int seed);

// Moves that win, beginning with the start cell. They spread outward from it in a mix of reveals, flags and
// chords, as a person's do. Each `style` has its own order and its own liking for flags.
std::vector<Move> winning_moves(const Layout& layout, Point start, unsigned style);

}  // namespace minewire::bench
