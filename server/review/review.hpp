#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/vocabulary.hpp"
#include "server/game/board_code.hpp"
#include "server/game/minefield.hpp"
#include "server/solver/hint.hpp"

namespace minewire {

struct Judgement {
  Verdict verdict = Verdict::none;
  bool hit_mine = false;
  double risk = 0;         // of a guess: the chance that a cell it opened was a mine
  double lowest_risk = 0;  // of a forced guess: that of the safest cell
  bool poor = false;       // of a forced guess: ten points or more above that, and not the solver's choice
  std::optional<Advice> instead;  // of a needless guess: the safe cell that was there, and why
};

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
