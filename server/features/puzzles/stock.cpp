#include "server/features/puzzles/stock.hpp"

#include <algorithm>
#include <cstdlib>

#include "server/puzzle/search.hpp"
#include "server/runtime/secrets.hpp"

namespace minewire::features {
namespace {

using puzzle::Puzzle;
using puzzle::Theme;

// Enough for a class that starts a drill together.
constexpr size_t kShelfSize = 32;

}  // namespace

PuzzleStock::PuzzleStock(runtime::Tasks& tasks, runtime::SharedWorkers& solvers)
    : tasks_(tasks), solvers_(solvers), random_(runtime::new_token()) {}

runtime::Async<Puzzle> PuzzleStock::take(runtime::Payer payer, Theme theme) {
  std::deque<Puzzle>& shelf = shelves_[theme];
  if (shelf.empty()) {
    Puzzle made = co_await make(payer, theme);
    shelf.push_back(std::move(made));
  }
  Puzzle taken = std::move(shelf.front());
  shelf.pop_front();
  if (!refilling_) tasks_.spawn(refill());
  co_return taken;
}

// The nearer of two. The other is dropped, or the shelves would fill with what suits nobody.
runtime::Async<Puzzle> PuzzleStock::take_near(runtime::Payer payer, int rating) {
  const Theme theme = puzzle::theme_near(rating, random_);
  Puzzle first = co_await take(payer, theme);
  if (shelves_[theme].empty()) co_return first;
  Puzzle second = co_await take(payer, theme);
  if (std::abs(second.difficulty - rating) < std::abs(first.difficulty - rating)) co_return second;
  co_return first;
}

runtime::Async<Puzzle> PuzzleStock::make(runtime::Payer payer, Theme theme) {
  const auto search = [theme] {
    RandomStream random(runtime::new_token());
    return puzzle::find_puzzle(theme, random);
  };
  co_return co_await solvers_.run(payer, search);
}

// One at a time, so that a player's hint never waits behind more than one.
runtime::Async<> PuzzleStock::refill() {
  const runtime::Payer server{"puzzles"};
  refilling_ = true;
  try {
    while (true) {
      const Theme theme =
          std::ranges::min(puzzle::kThemes, {}, [&](Theme each) { return shelves_[each].size(); });
      if (shelves_[theme].size() >= kShelfSize) break;
      Puzzle made = co_await make(server, theme);
      shelves_[theme].push_back(std::move(made));
    }
  } catch (const Refusal&) {
    refilling_ = false;  // the solvers are busy: the next request tries again
    co_return;
  }
  refilling_ = false;
}

}  // namespace minewire::features
