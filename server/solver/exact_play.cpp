#include "server/solver/exact_play.hpp"

namespace minewire::solver {
namespace {

void append_cells(const Frontier& frontier, const Component& component, std::vector<Spot>& cells) {
  for (const int group : component.groups) {
    for (const Spot cell : frontier.groups()[group].cells) cells.push_back(cell);
  }
}

}  // namespace

std::optional<EndgameMove> search_whole_board(const Position& position, const Counter& counter,
                                              int most_layouts, Budget& budget) {
  if (counter.layouts() / Wide(most_layouts) > 1) return std::nullopt;
  const Frontier& frontier = counter.frontier();
  std::vector<Spot> cells;
  for (const Component& component : frontier.components()) append_cells(frontier, component, cells);
  for (const Spot cell : position.all(Fact::unknown)) {
    if (!frontier.contains(cell)) cells.push_back(cell);
  }
  return search_endgame(position, cells, position.mines_left(), most_layouts, budget);
}

std::optional<EndgameMove> search_pocket(const Position& position, const Counter& counter, int most_layouts,
                                         Budget& budget) {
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
    if (const auto move = search_endgame(position, cells, most, most_layouts, budget)) return move;
  }
  return std::nullopt;
}

}  // namespace minewire::solver
