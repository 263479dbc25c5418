#pragma once

#include <optional>
#include <vector>

#include "common/board.hpp"

// The solver's calls take only what a player sees, trust no flag, and share no state between threads. Each
// ends within about a second, and refuses a position that it finds no layout fits as impossible_position.
namespace minewire {

struct Analysis {
  // Each cell's chance of being a mine, in row order; none for a number. 0 and 1 are proven.
  std::vector<std::optional<double>> probabilities;
  bool exact = true;          // false past the work budget: the other values are then estimates
  std::optional<Point> best;  // the cell to open next, if it was asked for and one is left
};

enum class FindBest : bool { no, yes };

Analysis analyze(const Board& board, FindBest find_best = FindBest::no);

// What a computer player does next. The cells are covered, and may have flags on them.
struct Step {
  std::vector<Point> safe;     // those that the easiest sufficient means proves, so perhaps not all
  std::vector<Point> mines;    // proven along the way
  std::optional<Point> guess;  // if nothing is safe and the board is not cleared: the same cell as `best`
};

// Takes microseconds unless it has to guess.
Step next_step(const Board& board);

}  // namespace minewire
