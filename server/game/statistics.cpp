#include "server/game/statistics.hpp"

#include <algorithm>
#include <utility>

#include "server/game/groups.hpp"

namespace minewire {

Statistics measure(const Layout& layout, const Board& board) {
  const Size size = layout.size();
  const auto is_open = [&](int index) { return is_number(board.at(index)); };
  std::vector<uint8_t> zeros(size.cells());
  std::vector<uint8_t> inland(size.cells());  // the numbers that no opening uncovers
  for (int index = 0; index < size.cells(); ++index) {
    zeros[index] = layout.is_zero(index) ? 1 : 0;
    inland[index] = layout.is_zero(index) || layout.is_mine(index) ? 0 : 1;
  }

  Statistics statistics;
  for_each_group(size, std::move(zeros), [&](const std::vector<int>& opening) {
    for (const int zero : opening) {
      for (const int shore : size.neighbours(zero)) inland[shore] = 0;
    }
    ++statistics.openings;
    ++statistics.bbbv;
    if (std::ranges::all_of(opening, is_open)) ++statistics.solved_bbbv;
  });
  for_each_group(size, std::move(inland), [&](const std::vector<int>& island) {
    ++statistics.islands;
    statistics.bbbv += static_cast<int>(island.size());
    statistics.solved_bbbv += static_cast<int>(std::ranges::count_if(island, is_open));
  });
  return statistics;
}

}  // namespace minewire
