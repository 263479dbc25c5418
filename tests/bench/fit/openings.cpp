#include "tests/bench/fit/openings.hpp"

#include <limits>

#include <fmt/format.h>

#include "server/solver/book.hpp"
#include "server/solver/coin.hpp"
#include "server/solver/lookahead.hpp"

namespace minewire::solver {
namespace {

constexpr double kRarestLine = 1.0 / 2500;
constexpr double kCommonLine = 1.0 / 200;

Effort effort_for(double reach) {
  return {.first = {.least_promise = 0.9, .frontier_cells = 16, .interior_cells = 12},
          .later = {.least_promise = 0.96, .frontier_cells = 6, .interior_cells = 4},
          .finalists = 8,
          .finalist_share = 0.97,
          .moves = 8,
          .least_reach = reach > kCommonLine ? 0.0003 : 0.002,
          .most_leads = 5};
}

class BookWriter {
 public:
  explicit BookWriter(const Evaluator& evaluator) : evaluator_(evaluator) {}

  void write() {
    Position start(Board(kBookSize, kBookMines));
    start.mark(start.spot(Point{0, 0}), Fact::safe);
    Counter counter;
    counter.count(start, budget_);
    all_layouts_ = counter.layouts();
    visit(start);
  }

 private:
  void visit(Position position) {
    position.deduce_singles();
    Counter counter;
    if (counter.count(position, budget_) != Outcome::counted) return;
    const double reach = counter.layouts() / all_layouts_;
    counter.mark_certain(position);
    const auto key = book_key(position);
    if (reach < kRarestLine || !key) return;

    std::optional<Spot> cell;
    if (position.safe_cells() > 0) {
      cell = position.all(Fact::safe).front();
    } else {
      cell = find_coin(position);
      if (!cell) cell = find_free_guess(position);
    }
    if (!cell) {
      cell = Lookahead(evaluator_, budget_, effort_for(reach)).best_guess(position, counter);
      const auto [x, y] = position.point(*cell);
      fmt::print("{{\"{}\", {{{}, {}}}}},\n", *key, x, y);
    }
    for (int mines = 0; mines <= position.unknown_count(*cell); ++mines) {
      Position next = position;
      next.open(*cell, position.known_mines_around(*cell) + mines);
      visit(std::move(next));
    }
  }

  const Evaluator& evaluator_;
  Budget budget_{std::numeric_limits<int64_t>::max()};
  Wide all_layouts_;  // that a game may have, given its safe first click
};

}  // namespace

void print_book(const Evaluator& evaluator) {
  BookWriter(evaluator).write();
}

}  // namespace minewire::solver
