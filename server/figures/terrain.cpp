#include "server/figures/terrain.hpp"

#include <algorithm>

#include "server/game/groups.hpp"

namespace minewire::figures {

Terrain::Terrain(const Layout& layout)
    : layout_(layout), opening_of_(size().cells()), is_island_(size().cells()) {
  std::vector<uint8_t> zeros(size().cells());
  for (int cell = 0; cell < size().cells(); ++cell) zeros[cell] = layout.is_zero(cell) ? 1 : 0;
  for_each_group(size(), std::move(zeros), [&](const std::vector<int>& opening) {
    for (const int zero : opening) opening_of_[zero] = openings();
    zeros_.push_back(opening);
  });
  for (int cell = 0; cell < size().cells(); ++cell) {
    is_island_[cell] = is_number(cell) && openings_beside(cell).size() == 0;
  }
}

Neighbours Terrain::openings_beside(int cell) const {
  Neighbours found;
  for (const int neighbour : size().neighbours(cell)) {
    if (!layout_.is_zero(neighbour)) continue;
    if (std::ranges::count(found, opening_of(neighbour)) == 0) found.add(opening_of(neighbour));
  }
  return found;
}

}  // namespace minewire::figures
