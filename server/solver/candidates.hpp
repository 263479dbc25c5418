#pragma once

#include <vector>

#include "server/solver/counter.hpp"

namespace minewire::solver {

// A cell that is worth a closer look as a guess.
struct Candidate {
  Spot spot = 0;
  double safety = 1;
  double bonus = 1;  // a factor on its value, for ruling out a coin whose risk would otherwise remain
  double score = 0;
};

// How many cells to look at.
struct Breadth {
  double least_safety;  // as a share of the safest cell's
  size_t frontier_cells;
  size_t interior_cells;
};

// The most promising of the cells that are not certain, roughly in that order. `counter` holds the count of
// the position, and `coin_chances` is by spot, or empty to leave coins out of account.
std::vector<Candidate> find_candidates(const Position& position, const Counter& counter, Breadth breadth,
                                       const std::vector<double>& coin_chances);

}  // namespace minewire::solver
