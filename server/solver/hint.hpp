#pragma once

#include <optional>
#include <vector>

#include "common/board.hpp"
#include "common/vocabulary.hpp"
#include "server/solver/budget.hpp"
#include "server/solver/phrase.hpp"

namespace minewire {

// One cell to play, and why.
struct Advice {
  HintKind kind = HintKind::guess;
  Point at;  // flags are not trusted, so a safe cell or a guess may have one on it
  double probability = 0;
  Reason reason = Reason::guess;
  std::vector<Point> because;  // open cells
  std::vector<Point> given;    // proven mines
  Phrase phrase;
  std::optional<std::string_view> pattern;  // a literal: the players' name for the proof, if it has one
};

struct Hint : Advice {
  // A proof of each given mine that has no flag, from the flagged ones and those before it. Empty if that
  // would take too many.
  std::vector<Advice> steps;

  bool exact = true;
  std::vector<Point> wrong_flags;
  std::vector<Point> safe;   // every covered cell that is proven safe, flagged or not
  std::vector<Point> mines;  // every covered cell that is proven a mine, flagged or not
};

struct HintOptions {
  // False to get a guess where the hint would point out a mine.
  bool may_be_mine = true;

  // A cell that the rules promise is safe while nothing is open: the board's fixed start, or else
  // best_start(). None for an exact layout, whose first move is a guess.
  std::optional<Point> safe_start;

  // If any of these cells is proven safe, the hint is about one that is.
  std::vector<Point> about;
};

// Refuses an impossible board as analyze() does, and one that has no safe cell left as game_over.
Hint find_hint(const Board& board, const HintOptions& options = {});
Hint find_hint(const Board& board, const HintOptions& options, solver::Budget& budget);

// Where to begin when any first click is safe, and perhaps promised an opening too.
Point best_start(Size size, bool opening);

}  // namespace minewire
