#include "server/puzzle/mistakes.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <ranges>

#include "server/solver/survey.hpp"

namespace minewire::puzzle {
namespace {

constexpr int64_t kStepsPerGame = solver::kRequestSteps / 50;
constexpr int64_t kStepsPerCellSurveyed = 5;
constexpr size_t kGuessesKept = 2 * kMostMistakesPerGame;
constexpr int kMostPartsTried = 9;

struct NeedlessGuess {
  int move = 0;
  Board before;
};

// The latest few, oldest first.
std::deque<NeedlessGuess> needless_guesses(const GameRecord& game) {
  Minefield field(*game.layout, game.terms.rules);
  solver::Position position(field.board());
  solver::Budget budget(kStepsPerGame);
  std::deque<NeedlessGuess> guesses;
  int count = 0;
  for (const TimedMove& timed : game.log.moves()) {
    if (field.blown() || field.cleared()) break;
    const Neighbours cells = field.aimed_at(timed.move);
    const auto is_guess = [&] {
      return std::ranges::any_of(
          cells, [&](int cell) { return position.fact(position.spot(cell)) != solver::Fact::safe; });
    };
    position.deduce();
    if (count >= game.head_start.clicks && is_guess() &&
        budget.spend(kStepsPerCellSurveyed * position.size().cells())) {
      const solver::Survey survey(position, budget);
      if (survey.exact() && position.safe_cells() > 0 && is_guess()) {
        guesses.push_back({count, field.board()});
      }
      if (guesses.size() > kGuessesKept) guesses.pop_front();
    }
    for (const int index : field.play(timed.move)) {
      const Cell face = field.board().at(index);
      if (is_number(face)) position.open(position.spot(index), number(face));
    }
    ++count;
  }
  return guesses;
}

// A rectangle of a board, with a flag on each mine that single numbers show.
Board part_of(const Board& board, const Layout& layout, Point corner, Size size) {
  const auto outer = [&](int index) {
    return board.size().index({corner.x + size.point(index).x, corner.y + size.point(index).y});
  };
  std::vector<int> mines;
  for (int index = 0; index < size.cells(); ++index) {
    if (layout.is_mine(outer(index))) mines.push_back(index);
  }
  const Layout inner(size, mines);
  Board part(size, inner.mines());
  for (int index = 0; index < size.cells(); ++index) {
    if (is_number(board.at(outer(index)))) part.set(index, number_cell(inner.mines_around(index)));
  }
  solver::Position position(part);
  position.deduce_singles();
  for (const solver::Spot mine : position.all(solver::Fact::mine)) {
    part.set(size.index(position.point(mine)), Cell::flag);
  }
  return part;
}

// The corners of the parts that hold a proof's numbers with all their neighbours, the most central first.
std::vector<Point> corners_around(const Advice& proof, Size whole, Size part) {
  std::vector<Point> cells = proof.because;
  cells.push_back(proof.at);
  const auto [left, right] = std::ranges::minmax(cells | std::views::transform(&Point::x));
  const auto [top, bottom] = std::ranges::minmax(cells | std::views::transform(&Point::y));
  const auto starts = [](int low, int high, int side, int limit) {
    const int first = std::max(std::min(high + 2, limit) - side, 0);
    return std::views::iota(first, std::max(first, std::clamp(low - 1, 0, limit - side) + 1));
  };
  std::vector<Point> corners;
  for (const int y : starts(top, bottom, part.height, whole.height)) {
    for (const int x : starts(left, right, part.width, whole.width)) corners.push_back({x, y});
  }
  const Point central{(left + right + 1 - part.width) / 2, (top + bottom + 1 - part.height) / 2};
  std::ranges::stable_sort(corners, {},
                           [&](Point p) { return std::abs(p.x - central.x) + std::abs(p.y - central.y); });
  return corners;
}

// A cut can make more cells safe than were, so this takes the part that has the fewest.
std::optional<Puzzle> puzzle_of(const Board& board, const Layout& layout) {
  const Size size{std::min(board.size().width, kMostSide), std::min(board.size().height, kMostSide)};
  if (size == board.size()) return pose(part_of(board, layout, {}, size));

  solver::Budget budget(kStepsPerGame);
  const Hint missed = find_hint(board, {}, budget);
  if (missed.kind != HintKind::safe) return std::nullopt;
  std::optional<Puzzle> best;
  for (const Point corner : corners_around(missed, board.size(), size) | std::views::take(kMostPartsTried)) {
    std::optional<Puzzle> puzzle = pose(part_of(board, layout, corner, size));
    if (!puzzle || !puzzle->accepts({missed.at.x - corner.x, missed.at.y - corner.y})) continue;
    if (!best || puzzle->solution.safe.size() < best->solution.safe.size()) best = std::move(puzzle);
  }
  return best;
}

}  // namespace

std::vector<Mistake> find_mistakes(const GameRecord& game) {
  std::vector<Mistake> mistakes;
  if (!game.layout) return mistakes;
  const std::deque<NeedlessGuess> guesses = needless_guesses(game);
  for (const auto& [move, before] : guesses | std::views::reverse) {
    std::optional<Puzzle> puzzle = puzzle_of(before, *game.layout);
    if (!puzzle) continue;
    // Several guesses in a row may have passed over the same cell.
    const auto repeats = [&](const Mistake& other) {
      return other.puzzle.solution.at == puzzle->solution.at;
    };
    if (std::ranges::any_of(mistakes, repeats)) continue;
    mistakes.push_back({{game.id, move}, std::move(*puzzle)});
    if (mistakes.size() == kMostMistakesPerGame) break;
  }
  std::ranges::stable_partition(mistakes,
                                [](const Mistake& mistake) { return !mistake.puzzle.guessing_pays(); });
  return mistakes;
}

}  // namespace minewire::puzzle
