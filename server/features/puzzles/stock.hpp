#pragma once

#include <deque>

#include "server/puzzle/puzzle.hpp"
#include "server/runtime/shared_workers.hpp"

namespace minewire::features {

// New puzzles, made ahead by the solvers from the first request on. Each is given out once.
class PuzzleStock {
 public:
  PuzzleStock(runtime::Tasks& tasks, runtime::SharedWorkers& solvers);

  // The payer waits and pays for one only if none is ready.
  runtime::Async<puzzle::Puzzle> take(runtime::Payer payer, puzzle::Theme theme);
  runtime::Async<puzzle::Puzzle> take_near(runtime::Payer payer, int rating);

 private:
  runtime::Async<puzzle::Puzzle> make(runtime::Payer payer, puzzle::Theme theme);
  runtime::Async<> refill();

  runtime::Tasks& tasks_;
  runtime::SharedWorkers& solvers_;
  RandomStream random_;
  puzzle::ByTheme<std::deque<puzzle::Puzzle>> shelves_;
  bool refilling_ = false;
};

}  // namespace minewire::features
