#include "server/puzzle/search.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "server/game/placement.hpp"
#include "server/solver/pattern.hpp"

namespace minewire::puzzle {
namespace {

using solver::Fact;
using solver::Spot;

// Around Expert's density.
constexpr Size kSize{9, 9};
constexpr int kFewestMines = 15;
constexpr int kMostMines = 18;

// There are so few positions with less open that they would come up again.
constexpr size_t kFewestOpenCells = 25;

// What a person can still follow.
constexpr size_t kMostNumbersInChain = 6;
constexpr size_t kMostNumbersCounted = 10;
constexpr size_t kMostSteps = 2;
constexpr int kMostCellsCounted = 20;

Layout random_layout(Point start, RandomStream& random) {
  const int mines = kFewestMines + static_cast<int>(random.below(kMostMines - kFewestMines + 1));
  std::vector<int> cells = mine_candidates({.spec = {kSize, mines}, .start = start});
  shuffle_front(cells, mines, random);
  return {kSize, std::span(cells).first(mines)};
}

bool is_good_example(const Puzzle& puzzle, Theme theme) {
  const Hint& proof = puzzle.solution;
  if (puzzle.theme != theme || puzzle.guessing_pays()) return false;
  if (proof.steps.size() > kMostSteps) return false;
  switch (theme) {
    case Theme::single: return true;
    case Theme::one_two_one:
    case Theme::one_two_two_one: return proof.pattern == name_of(theme);
    case Theme::one_one:
    case Theme::one_two: return proof.pattern == name_of(theme) && proof.steps.empty();
    case Theme::chain: return proof.steps.empty() && proof.because.size() <= kMostNumbersInChain;
    default: return proof.steps.empty() && proof.because.size() <= kMostNumbersCounted;
  }
}

// A game by someone who flags, takes the easiest deduction first, and guesses well when two numbers
// show nothing.
class Playthrough {
 public:
  Playthrough(Point start, RandomStream& random)
      : random_(random), layout_(random_layout(start, random)), position_(Board(kSize, layout_.mines())) {
    position_.mark(position_.spot(start), Fact::safe);
    open_safe_cells();
  }

  std::optional<Puzzle> play_until(Theme theme) {
    do {
      position_.deduce_singles();
      if (opened_ >= kFewestOpenCells && may_need(theme)) {
        std::optional<Puzzle> puzzle = pose(board());
        if (puzzle && is_good_example(*puzzle, theme)) return puzzle;
      }
    } while (move_on());
    return std::nullopt;
  }

 private:
  // A quick test, which spares most positions the solver.
  bool may_need(Theme theme) const {
    if (position_.safe_cells() > 0) return theme == Theme::single;
    if (theme == Theme::single || position_.unknown_cells() == 0) return false;
    if (theme == Theme::count && position_.unknown_cells() > kMostCellsCounted) return false;

    // Any pair but the theme's own would be another way in.
    bool has_pair = false;
    for (const Spot clue : position_.clues()) {
      for (const solver::Pair& pair : position_.pairs(clue)) {
        if (solver::pattern_of(position_, pair) != name_of(theme)) return false;
        has_pair = true;
      }
    }
    return has_pair || theme >= Theme::chain;
  }

  bool move_on() {
    if (position_.safe_cells() == 0 && !position_.deduce_pair() && !guess()) return false;
    open_safe_cells();
    return true;
  }

  bool guess() {
    std::vector<Spot> cells = position_.all(Fact::unknown);
    std::erase_if(cells, [&](Spot cell) { return layout_.is_mine(index_of(cell)) || !touches_number(cell); });
    if (cells.empty()) return false;
    position_.mark(cells[random_.below(cells.size())], Fact::safe);
    return true;
  }

  bool touches_number(Spot cell) const {
    return std::ranges::any_of(position_.offsets(),
                               [&](int offset) { return position_.is_clue(cell + offset); });
  }

  void open_safe_cells() {
    while (opened_ < position_.safe_log().size()) {
      const Spot cell = position_.safe_log()[opened_++];
      position_.open(cell, layout_.mines_around(index_of(cell)));
      if (position_.number(cell) > 0) continue;
      for (const Spot neighbour : position_.unknown_around(cell)) position_.mark(neighbour, Fact::safe);
    }
  }

  Board board() const {
    Board board(kSize, layout_.mines());
    for (const Spot cell : position_.all(Fact::open)) {
      board.set(index_of(cell), number_cell(position_.number(cell)));
    }
    for (const Spot cell : position_.all(Fact::mine)) board.set(index_of(cell), Cell::flag);
    return board;
  }

  int index_of(Spot cell) const { return kSize.index(position_.point(cell)); }

  RandomStream& random_;
  Layout layout_;
  solver::Position position_;
  size_t opened_ = 0;  // how far into the position's safe log
};

}  // namespace

Puzzle find_puzzle(Theme theme, RandomStream& random) {
  while (true) {
    const Point start = kSize.point(static_cast<int>(random.below(kSize.cells())));
    if (auto puzzle = Playthrough(start, random).play_until(theme)) return std::move(*puzzle);
  }
}

}  // namespace minewire::puzzle
