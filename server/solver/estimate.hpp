#pragma once

#include <vector>

#include "server/solver/budget.hpp"
#include "server/solver/position.hpp"

namespace minewire::solver {

// For a position that is too hard to count: each unknown cell's rough chance of a mine, by spot. None is 0
// or 1. The work is linear in the size of the board.
std::vector<double> estimate_risks(const Position& position, Budget& budget);

}  // namespace minewire::solver
