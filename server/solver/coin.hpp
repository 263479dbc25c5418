#pragma once

#include <optional>

#include "server/solver/counter.hpp"

namespace minewire::solver {

// A coin is a set of cells with two layouts that no number, seen or yet to be seen, tells apart: a true
// 50/50. Returns a cell of one that is certain to exist.
std::optional<Spot> find_coin(const Position& position);

// A cell of a pair that is either a coin or holds no mine. Opening it adds no risk to the game.
std::optional<Spot> find_free_guess(const Position& position);

// By spot, the chance of a coin yet to form that cannot form once this cell has been opened. `counter` holds
// the count of the position.
std::vector<double> coin_chances(const Position& position, const Counter& counter, Budget& budget);

}  // namespace minewire::solver
