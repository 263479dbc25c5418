#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "server/game/board_code.hpp"
#include "server/game/minefield.hpp"
#include "server/solver/hint.hpp"

namespace minewire {

enum class Verdict {
  none,            // a mark, or a move that opened nothing
  start,           // the first move that opened anything, unless it passed over a promised start
  safe,            // every cell that it opened was proven safe
  forced_guess,    // no cell was proven safe
  needless_guess,  // another cell was
  unjudged,        // the position was too hard, or the review's budget was spent
};

constexpr auto names_of(Verdict) {
  return std::to_array<std::string_view>(
      {"none", "start", "safe", "forced_guess", "needless_guess", "unjudged"});
}

struct Judgement {
  Verdict verdict = Verdict::none;
  bool hit_mine = false;
  double risk = 0;                // of a guess: the chance that a cell it opened was a mine
  double lowest_risk = 0;         // of a forced guess: that of the safest cell
  std::optional<Advice> instead;  // of a needless guess: the safe cell that was there, and why
};

enum class Loss {
  bad_luck,  // the first move, or a forced guess that could have come off
  mistake,   // a needless guess, a proven mine, or a cascade through a wrong flag
  unjudged,
};

constexpr auto names_of(Loss) {
  return std::to_array<std::string_view>({"bad_luck", "mistake", "unjudged"});
}

struct Review {
  std::vector<Judgement> moves;  // one for each move
  std::optional<Loss> loss;      // if a mine ended the game
};

// Judges each move by what the player could see before it; a chord by all the cells that it opens. The moves
// are on the board, and `promise` is the code of one whose safe start was marked. The default budget is a
// few seconds' work, of which the last move has its own share.
Review review_game(const Layout& layout, Rules rules, std::span<const TimedMove> moves,
                   const std::optional<BoardCode>& promise = std::nullopt,
                   int64_t steps = 3 * solver::kRequestSteps);

}  // namespace minewire
