#pragma once

#include "server/solver/counter.hpp"

namespace minewire::solver {

// The guess whose possible numbers leave the best positions behind. `counter` holds the count of the
// position, in which no unknown cell is certain.
Spot look_ahead(const Position& position, const Counter& counter, Budget& budget);

}  // namespace minewire::solver
