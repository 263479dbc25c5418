#pragma once

#include "server/solver/survey.hpp"

namespace minewire::solver {

struct Guess {
  Spot spot = 0;
  bool is_coin = false;  // a true 50/50
};

// The cell most likely to lead to a win, in a position that has unknown cells and no safe one.
Guess best_guess(const Survey& survey, Budget& budget);

}  // namespace minewire::solver
