#pragma once

#include <optional>

#include "server/puzzle/theme.hpp"
#include "server/solver/hint.hpp"

namespace minewire::puzzle {

// As many columns as a phone shows without panning.
inline constexpr int kMostSide = 10;

// A position in which to find a cell that is provably safe. It knows no layout: the proof alone decides.
struct Puzzle {
  Board board;    // every flag is a proven mine
  Hint solution;  // the easiest proof, and all the safe cells
  Theme theme{};
  int difficulty = 0;  // an estimate of its rating

  bool accepts(Point answer) const;

  // Whether more than a third of the covered cells beside numbers would be right.
  bool guessing_pays() const;
};

// Takes off as many of a position's flags, all proven, as it needs for no number to give the answer by
// itself. Gives nothing if one still does, or if no cell is provably safe.
std::optional<Puzzle> pose(Board board);

}  // namespace minewire::puzzle
