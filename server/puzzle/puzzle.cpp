#include "server/puzzle/puzzle.hpp"

#include <algorithm>
#include <cstdlib>

#include "server/solver/survey.hpp"

namespace minewire::puzzle {
namespace {

// Far more than a position from real play takes on so small a board.
constexpr int64_t kPuzzleSteps = solver::kRequestSteps / 50;

Neighbours cells_around(const Board& board, int index, Cell face) {
  Neighbours found;
  for (const int neighbour : board.size().neighbours(index)) {
    if (board.at(neighbour) == face) found.add(neighbour);
  }
  return found;
}

int covered_beside_numbers(const Board& board) {
  int count = 0;
  for (int index = 0; index < board.size().cells(); ++index) {
    count +=
        board.at(index) == Cell::covered &&
        std::ranges::any_of(board.size().neighbours(index), [&](int n) { return is_number(board.at(n)); });
  }
  return count;
}

// How many more mines a number of a proof needs than those that the proof is given.
int need_in(const Advice& proof, Point clue, const Board& board) {
  const auto touches = [&](Point mine) {
    return std::abs(mine.x - clue.x) <= 1 && std::abs(mine.y - clue.y) <= 1;
  };
  return number(board.at(clue)) - static_cast<int>(std::ranges::count_if(proof.given, touches));
}

Theme theme_of(const Advice& proof, const Board& board) {
  if (proof.pattern) return from_name<Theme>(*proof.pattern).value();
  switch (proof.reason) {
    case Reason::single: return Theme::single;
    case Reason::chain: return Theme::chain;
    case Reason::pair: {
      // A pair that has no name is read in the same way as one of these two.
      const bool level = need_in(proof, proof.because[0], board) == need_in(proof, proof.because[1], board);
      return level ? Theme::one_one : Theme::one_two;
    }
    default: return Theme::count;
  }
}

// Harder with more to subtract, more to search, a longer proof and fewer right answers.
int estimate_difficulty(const Puzzle& puzzle) {
  const Hint& proof = puzzle.solution;
  const auto up_to = [](int most, const auto& list) { return std::min(most, static_cast<int>(list.size())); };
  int rating = usual_rating(puzzle.theme);
  rating += 30 * (up_to(6, proof.given) - 2);
  rating += 10 * (std::min(covered_beside_numbers(puzzle.board), 30) - 12);
  rating -= 30 * (up_to(6, proof.safe) - 2);
  if (puzzle.theme == Theme::chain) rating += 70 * (up_to(8, proof.because) - 3);
  if (puzzle.theme == Theme::count) rating += 40 * (up_to(10, proof.because) - 5);
  return rating;
}

}  // namespace

bool Puzzle::accepts(Point answer) const {
  return std::ranges::find(solution.safe, answer) != solution.safe.end();
}

bool Puzzle::guessing_pays() const {
  return 3 * std::ssize(solution.safe) > covered_beside_numbers(board);
}

std::optional<Puzzle> pose(Board board) {
  // A flag that comes off leaves each number beside it one short, so it never makes another give way.
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index)) || cells_around(board, index, Cell::covered).size() == 0) continue;
    const Neighbours flags = cells_around(board, index, Cell::flag);
    if (flags.size() < number(board.at(index))) continue;
    if (flags.size() == 0) return std::nullopt;
    board.set(*flags.begin(), Cell::covered);
  }

  solver::Budget budget(kPuzzleSteps);
  // Or the hint would go on to look for the best guess, which takes far longer.
  solver::Position position(board);
  if (!solver::Survey(position, budget).exact() || position.safe_cells() == 0) return std::nullopt;
  Hint solution = find_hint(board);

  Puzzle puzzle{std::move(board), std::move(solution)};
  puzzle.theme = theme_of(puzzle.solution, puzzle.board);
  for (const Advice& step : puzzle.solution.steps) {
    puzzle.theme = std::max(puzzle.theme, theme_of(step, puzzle.board));
  }
  puzzle.difficulty = estimate_difficulty(puzzle);
  return puzzle;
}

}  // namespace minewire::puzzle
