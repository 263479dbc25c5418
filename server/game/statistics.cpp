#include "server/game/statistics.hpp"

#include <algorithm>

namespace minewire {
namespace {

// Calls `visit` with each group of members that touch, diagonals included.
template <class IsMember, class Visit>
void for_each_group(Size size, IsMember is_member, Visit visit) {
  std::vector<bool> seen(size.cells());
  std::vector<int> group;
  const auto add = [&](int index) {
    if (seen[index] || !is_member(index)) return;
    seen[index] = true;
    group.push_back(index);
  };
  for (int first = 0; first < size.cells(); ++first) {
    group.clear();
    add(first);
    for (size_t done = 0; done != group.size();) {
      for (const int neighbour : size.neighbours(group[done++])) add(neighbour);
    }
    if (!group.empty()) visit(group);
  }
}

}  // namespace

Statistics measure(const Layout& layout, const Board& board) {
  const Size size = layout.size();
  const auto is_zero = [&](int index) { return layout.is_zero(index); };
  const auto is_open = [&](int index) { return is_number(board.at(index)); };
  const auto is_island = [&](int index) {
    return !layout.is_mine(index) && !is_zero(index) && std::ranges::none_of(size.neighbours(index), is_zero);
  };

  Statistics statistics;
  for_each_group(size, is_zero, [&](const std::vector<int>& opening) {
    ++statistics.openings;
    ++statistics.bbbv;
    if (std::ranges::all_of(opening, is_open)) ++statistics.solved_bbbv;
  });
  for_each_group(size, is_island, [&](const std::vector<int>& island) {
    ++statistics.islands;
    statistics.bbbv += static_cast<int>(island.size());
    statistics.solved_bbbv += static_cast<int>(std::ranges::count_if(island, is_open));
  });
  return statistics;
}

}  // namespace minewire
