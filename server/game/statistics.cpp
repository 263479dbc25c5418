#include "server/game/statistics.hpp"

#include <algorithm>
#include <utility>

namespace minewire {
namespace {

// Calls `visit` with each group of members that touch, diagonals included.
template <class Visit>
void for_each_group(Size size, std::vector<uint8_t> members, Visit visit) {
  std::vector<int> group;
  const auto take = [&](int index) {
    if (std::exchange(members[index], 0) != 0) group.push_back(index);
  };
  for (int first = 0; first < size.cells(); ++first) {
    group.clear();
    take(first);
    for (size_t done = 0; done != group.size();) {
      for (const int neighbour : size.neighbours(group[done++])) take(neighbour);
    }
    if (!group.empty()) visit(group);
  }
}

}  // namespace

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
