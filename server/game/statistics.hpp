#pragma once

#include <vector>

#include "common/board.hpp"
#include "server/game/layout.hpp"

namespace minewire {

// An opening is a group of zeros. An island cell is a safe number with no zero beside it.
struct Statistics {
  int bbbv = 0;         // openings + island cells: the fewest left clicks that clear the board
  int solved_bbbv = 0;  // openings whose zeros are all open + open island cells
  int openings = 0;
  int islands = 0;  // groups of island cells

  bool operator==(const Statistics&) const = default;
};

// One cell for each unit of 3BV: the island cells, and a zero of each opening.
std::vector<int> bbbv_cells(const Layout& layout);

Statistics measure(const Layout& layout, const Board& board);

}  // namespace minewire
