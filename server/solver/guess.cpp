#include "server/solver/guess.hpp"

#include "server/solver/book.hpp"
#include "server/solver/coin.hpp"
#include "server/solver/exact_play.hpp"
#include "server/solver/lookahead.hpp"

namespace minewire::solver {
namespace {

constexpr int64_t kGuessSteps = kRequestSteps / 5;
constexpr int64_t kEndgameSteps = 80'000'000;
constexpr int kMostEndgameLayouts = 10'000;

}  // namespace

Guess best_guess(const Survey& survey, Budget& budget) {
  if (!survey.exact()) return {survey.safest()};
  Position position = survey.position();
  position.deduce_singles();

  // A coin has to be tossed some time, and what it uncovers may spare another guess.
  if (const auto coin = find_coin(position)) return {*coin, true};

  if (const auto known = book_guess(position)) return {*known};

  // Counted again, as the mines that the survey proved may have split components.
  Budget guess_budget(kGuessSteps, budget);
  Counter counter;
  if (counter.count(position, guess_budget) != Outcome::counted) return {survey.safest()};

  Budget endgame_budget(kEndgameSteps, guess_budget);
  auto move = search_pocket(position, counter, kMostEndgameLayouts, endgame_budget);
  if (!move) move = search_whole_board(position, counter, kMostEndgameLayouts, endgame_budget);
  if (move) return {move->spot, move->layouts == 2};
  if (const auto free = find_free_guess(position)) return {*free};
  return {Lookahead(fitted_evaluator(), guess_budget).best_guess(position, counter)};
}

}  // namespace minewire::solver
