#pragma once

#include <vector>

#include "server/solver/counter.hpp"

namespace minewire::solver {

// A cell that is worth a closer look as a guess.
struct Candidate {
  Spot spot = 0;
  double safety = 1;
  double bonus = 1;  // a factor on its score, for ruling out a coin whose risk would otherwise remain
  double score = 0;
  bool mute = false;  // it can show only one number
};

// How many cells to look at.
struct Breadth {
  double least_promise;  // as a share of the most promising cell's, on a large board
  size_t frontier_cells;
  size_t interior_cells;
};

// The most promising cells at a glance, best first. `counter` holds the count of the position, in which all
// that is certain has been marked.
std::vector<Candidate> find_candidates(const Position& position, const Counter& counter, Breadth breadth);

}  // namespace minewire::solver
