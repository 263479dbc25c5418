#pragma once

#include "server/solver/counter.hpp"
#include "server/solver/endgame.hpp"

// The parts of a position that are small enough to play perfectly. `counter` holds the count of the position,
// in which no unknown cell is certain.
namespace minewire::solver {

std::optional<EndgameMove> search_whole_board(const Position& position, const Counter& counter,
                                              int most_layouts, Budget& budget);

// A component with a fixed number of mines and no other unknown cell beside it is a game of its own.
std::optional<EndgameMove> search_pocket(const Position& position, const Counter& counter, int most_layouts,
                                         Budget& budget);

}  // namespace minewire::solver
