#pragma once

#include <optional>
#include <vector>

#include "server/lesson/exercise.hpp"
#include "server/solver/hint.hpp"

// What the solver says of a lesson's move. It sees only the board, whose flags are all proven.
namespace minewire::lesson {

class Risks {
 public:
  explicit Risks(const Board& board);

  double of(Point covered) const { return *by_cell_[size_.index(covered)]; }
  double lowest() const { return lowest_; }
  const std::vector<std::optional<double>>& by_cell() const { return by_cell_; }

  // As close to the lowest risk as a person can tell.
  bool is_good_guess(Point covered) const { return of(covered) <= lowest_ + 0.05; }

 private:
  Size size_;
  std::vector<std::optional<double>> by_cell_;
  double lowest_ = 1;
};

// Why a cell that is proven safe, or a mine, is so.
Advice proof_of(const Board& board, Point cell);

// One way for the unflagged mines to lie, with or without one on a cell that could be either.
Points mines_supposing(const Board& board, Point cell, bool mine);

}  // namespace minewire::lesson
