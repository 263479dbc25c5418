#include "server/solver/guess.hpp"

#include "server/solver/coin.hpp"
#include "server/solver/endgame.hpp"
#include "server/solver/lookahead.hpp"

namespace minewire::solver {
namespace {

constexpr int64_t kGuessSteps = kRequestSteps / 5;
constexpr int64_t kEndgameSteps = 80'000'000;
constexpr int kMostEndgameLayouts = 10'000;

void append_cells(const Frontier& frontier, const Component& component, std::vector<Spot>& cells) {
  for (const int group : component.groups) {
    for (const Spot cell : frontier.groups()[group].cells) cells.push_back(cell);
  }
}

std::optional<EndgameMove> search_whole_board(const Position& position, const Counter& counter,
                                              Budget& budget) {
  if (counter.layouts() / Wide(kMostEndgameLayouts) > 1) return std::nullopt;
  const Frontier& frontier = counter.frontier();
  std::vector<Spot> cells;
  for (const Component& component : frontier.components()) append_cells(frontier, component, cells);
  for (const Spot cell : position.all(Fact::unknown)) {
    if (!frontier.contains(cell)) cells.push_back(cell);
  }
  return search_endgame(position, cells, position.mines_left(), kMostEndgameLayouts, budget);
}

// A component with a fixed number of mines and no other unknown cell beside it is a game of its own.
std::optional<EndgameMove> search_pocket(const Position& position, const Counter& counter, Budget& budget) {
  const Frontier& frontier = counter.frontier();
  for (int index = 0; index < std::ssize(frontier.components()); ++index) {
    const auto [fewest, most] = counter.component_mines(index);
    if (fewest != most) continue;
    std::vector<Spot> cells;
    append_cells(frontier, frontier.components()[index], cells);
    const auto inside = [&](Spot cell) { return std::ranges::find(cells, cell) != cells.end(); };
    const auto enclosed = [&](Spot cell) {
      return std::ranges::all_of(position.unknown_around(cell), inside);
    };
    if (cells.size() > kMostEndgameCells || !std::ranges::all_of(cells, enclosed)) continue;
    if (const auto move = search_endgame(position, cells, most, kMostEndgameLayouts, budget)) return move;
  }
  return std::nullopt;
}

}  // namespace

Guess best_guess(const Survey& survey, Budget& budget) {
  if (!survey.exact()) return {survey.safest()};
  Position position = survey.position();
  position.deduce_singles();

  // A coin has to be tossed some time, and what it uncovers may spare another guess.
  if (const auto coin = find_coin(position)) return {*coin, true};

  // Counted again, as the mines that the survey proved may have split components.
  Budget guess_budget(kGuessSteps, budget);
  Counter counter;
  if (counter.count(position, guess_budget) != Outcome::counted) return {survey.safest()};

  Budget endgame_budget(kEndgameSteps, guess_budget);
  auto move = search_pocket(position, counter, endgame_budget);
  if (!move) move = search_whole_board(position, counter, endgame_budget);
  if (move) return {move->spot, move->layouts == 2};
  return {look_ahead(position, counter, guess_budget)};
}

}  // namespace minewire::solver
