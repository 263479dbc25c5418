#pragma once

#include <vector>

#include "server/solver/position.hpp"

namespace minewire::solver {

// The cells that are proven safe or proven mines, without the mines that the board shows; in row order.
inline std::vector<Point> covered_cells(const Board& board, const Position& position, Fact fact) {
  std::vector<Point> points;
  for (int y = 0; y < board.size().height; ++y) {
    for (Point at{0, y}; at.x < board.size().width; ++at.x) {
      if (position.fact(position.spot(at)) == fact && !is_shown_mine(board.at(at))) points.push_back(at);
    }
  }
  return points;
}

}  // namespace minewire::solver
