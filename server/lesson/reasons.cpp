#include "server/lesson/reasons.hpp"

#include "server/solver/analysis.hpp"
#include "server/solver/proof.hpp"

namespace minewire::lesson {

using namespace solver;

Risks::Risks(const Board& board) : size_(board.size()), by_cell_(analyze(board).probabilities) {
  for (const std::optional<double> risk : by_cell_) lowest_ = std::min(lowest_, risk.value_or(1));
}

Advice proof_of(const Board& board, Point cell) {
  Budget budget(kRequestSteps);
  Position view(board);
  Position proven = view;
  const Survey survey(proven, budget);
  for (const Point flag : cells_showing(board, Cell::flag)) view.mark(view.spot(flag), Fact::mine);
  ProofFinder finder(survey, {view.spot(cell)}, budget);
  if (const auto advice = finder.by_single(view)) return *advice;
  if (const auto advice = finder.by_pair(view)) return *advice;
  if (const auto advice = finder.by_chain(view)) return *advice;
  return finder.by_count(view);
}

// Each survey marks all that follows, so any cell that it leaves unknown can still take a mine.
Points mines_supposing(const Board& board, Point cell, bool mine) {
  Budget budget(kRequestSteps);
  Position position(board);
  position.mark(position.spot(cell), mine ? Fact::mine : Fact::safe);
  while (true) {
    const Survey survey(position, budget);
    if (position.unknown_cells() == 0) break;
    position.mark(survey.safest(), Fact::mine);
  }
  Points mines;
  for (const Spot spot : position.all(Fact::mine)) {
    if (board.at(position.point(spot)) != Cell::flag) mines.push_back(position.point(spot));
  }
  return mines;
}

}  // namespace minewire::lesson
