#include "server/game/statistics.hpp"

#include <algorithm>
#include <utility>

#include "server/game/groups.hpp"

namespace minewire {
namespace {

template <class VisitOpening, class VisitIsland>
void for_each_part(const Layout& layout, VisitOpening visit_opening, VisitIsland visit_island) {
  const Size size = layout.size();
  std::vector<uint8_t> zeros(size.cells());
  std::vector<uint8_t> inland(size.cells());  // the numbers that no opening uncovers
  for (int index = 0; index < size.cells(); ++index) {
    zeros[index] = layout.is_zero(index) ? 1 : 0;
    inland[index] = layout.is_zero(index) || layout.is_mine(index) ? 0 : 1;
  }
  for_each_group(size, std::move(zeros), [&](const std::vector<int>& opening) {
    for (const int zero : opening) {
      for (const int shore : size.neighbours(zero)) inland[shore] = 0;
    }
    visit_opening(opening);
  });
  for_each_group(size, std::move(inland), visit_island);
}

}  // namespace

std::vector<int> bbbv_cells(const Layout& layout) {
  std::vector<int> cells;
  for_each_part(
      layout, [&](const std::vector<int>& opening) { cells.push_back(opening.front()); },
      [&](const std::vector<int>& island) { cells.insert(cells.end(), island.begin(), island.end()); });
  return cells;
}

Statistics measure(const Layout& layout, const Board& board) {
  const auto is_open = [&](int index) { return is_number(board.at(index)); };
  Statistics statistics;
  const auto count_opening = [&](const std::vector<int>& opening) {
    ++statistics.openings;
    ++statistics.bbbv;
    if (std::ranges::all_of(opening, is_open)) ++statistics.solved_bbbv;
  };
  const auto count_island = [&](const std::vector<int>& island) {
    ++statistics.islands;
    statistics.bbbv += static_cast<int>(island.size());
    statistics.solved_bbbv += static_cast<int>(std::ranges::count_if(island, is_open));
  };
  for_each_part(layout, count_opening, count_island);
  return statistics;
}

}  // namespace minewire
