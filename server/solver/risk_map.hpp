#pragma once

#include <vector>

#include "server/solver/counter.hpp"

namespace minewire::solver {

// What opening a cell promises, given that it is safe.
struct Prospect {
  float blank = 1;     // the chance of no new mine around it
  float full = 1;      // the chance of nothing but mines around it
  float mines = 0;     // how many new mines to expect around it
  float surprise = 0;  // the variance of its number; zero if it can show only one
  float progress = 0;  // the chance that its number proves a cell safe, alone or with one other clue
};

// The exact risks of a position, and quick estimates from them that take cells to be nearly independent.
class RiskMap {
 public:
  // `counter` holds the count of the position, which has to outlive the map's use.
  void read(const Position& position, const Counter& counter);

  // The chance that a spot never shows a number: 1 for a mine, and outside the board.
  float operator[](Spot spot) const { return risks_[spot]; }

  Prospect prospect(Spot cell) const;

  // The chance that an unknown cell and the one that is `step` away end as a coin. `side` is a step across.
  float pair_coin(Spot cell, int step, int side) const;

  // The same for the square of four that has the cell at its top left.
  float square_coin(Spot cell) const;

 private:
  float both_mines(Spot a, Spot b) const;

  const Position* position_ = nullptr;
  std::vector<float> risks_;
};

}  // namespace minewire::solver
