#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "common/geometry.hpp"

namespace minewire {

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

}  // namespace minewire
