#include "server/solver/analysis.hpp"

#include "server/solver/covered.hpp"
#include "server/solver/guess.hpp"

namespace minewire {

using namespace solver;

Analysis analyze(const Board& board, FindBest find_best) {
  Budget budget(kRequestSteps);
  Position position(board);
  const Survey survey(position, budget);

  Analysis analysis{.exact = survey.exact()};
  analysis.probabilities.resize(board.size().cells());
  for (int y = 0; y < board.size().height; ++y) {
    for (Point at{0, y}; at.x < board.size().width; ++at.x) {
      if (is_number(board.at(at))) continue;
      analysis.probabilities[board.size().index(at)] = survey.risk(position.spot(at));
    }
  }
  if (find_best == FindBest::no) return analysis;
  if (position.safe_cells() > 0) {
    analysis.best = position.point(position.safe_log().front());
  } else if (position.unknown_cells() > 0) {
    analysis.best = position.point(best_guess(survey, budget).spot);
  }
  return analysis;
}

Step next_step(const Board& board) {
  Step step;
  Position position(board);
  deduce_or_refuse(position);
  if (position.safe_cells() == 0) {
    Budget budget(kRequestSteps);
    const Survey survey(position, budget);
    if (position.safe_cells() == 0 && position.unknown_cells() > 0) {
      step.guess = position.point(best_guess(survey, budget).spot);
    }
  }
  step.safe = covered_cells(board, position, Fact::safe);
  step.mines = covered_cells(board, position, Fact::mine);
  return step;
}

}  // namespace minewire
