#pragma once

#include "server/game/minefield.hpp"
#include "server/solver/position.hpp"

namespace minewire {

// Tells a position of the numbers and mines that a move has shown.
inline void take_in(solver::Position& position, const Board& board, const Changes& changes) {
  for (const int index : changes) {
    const Cell cell = board.at(index);
    const solver::Spot spot = position.spot(index);
    if (is_number(cell)) position.open(spot, number(cell));
    if (is_shown_mine(cell) && position.is_unknown(spot)) position.mark(spot, solver::Fact::mine);
  }
}

}  // namespace minewire
