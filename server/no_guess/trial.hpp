#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/game/board_code.hpp"
#include "server/game/layout.hpp"
#include "server/solver/counter.hpp"
#include "server/solver/prover.hpp"

namespace minewire::no_guess {

using solver::Spot;

// A candidate layout, and a player who opens only what is proven. The player's position is told nothing but
// the numbers of the cells that it opens.
class Trial {
 public:
  explicit Trial(const BoardCode& code);

  void lay(std::span<const int> mines);
  Layout layout() const;

  // Covers the board and opens the start cell.
  void restart();

  // Plays on while the deductions of a grade prove a cell safe.
  void play(Grade means);

  // Plays from the start, and gives the lowest grade, up to `most`, whose deductions clear the board.
  std::optional<Grade> solve(Grade most = Grade::hard);

  // How many clues the hard deductions have looked at, which bounds their work.
  int64_t clues_weighed() const { return clues_weighed_; }

  bool cleared() const {
    return position_.mines_left() == 0 || position_.mines_left() == position_.unknown_cells();
  }
  const solver::Position& position() const { return position_; }
  bool is_mine(Spot spot) const { return mines_[spot] != 0; }
  bool is_beside_start(Spot spot) const;

  // Adds or removes a mine. The player sees the numbers change, and forgets what it knew of that cell.
  void flip(Spot spot);

 private:
  void count_mine(Spot spot, int change);
  void play_singles();
  void play_pairs();
  bool deduce_hard();

  solver::Position covered_;
  solver::Position position_;
  Spot start_;
  size_t opened_ = 0;  // how far into the position's safe log
  int64_t clues_weighed_ = 0;
  std::vector<uint8_t> mines_;
  std::vector<uint8_t> numbers_;
  solver::Prover prover_;
  solver::Counter counter_;
};

}  // namespace minewire::no_guess
