#include "server/game/layout.hpp"

#include "common/board.hpp"

namespace minewire {

Layout::Layout(Size size, std::span<const int> mines)
    : size_(size), mines_(static_cast<int>(mines.size())), cells_(size.cells()) {
  for (const int mine : mines) {
    cells_[mine] += kMine;
    for (const int neighbour : size.neighbours(mine)) ++cells_[neighbour];
  }
}

Layout Layout::from_rows(std::span<const std::string> rows) {
  const Size size = measure_grid(rows, "*.", "layout", ErrorCode::bad_settings);
  std::vector<int> mines;
  for (int index = 0; index < size.cells(); ++index) {
    const auto [x, y] = size.point(index);
    if (rows[y][x] == '*') mines.push_back(index);
  }
  if (mines.empty() || std::ssize(mines) == size.cells()) {
    refuse(ErrorCode::bad_settings, "layout needs at least one mine (*) and one safe cell (.)");
  }
  return {size, mines};
}

std::vector<std::string> Layout::to_rows() const {
  std::vector<std::string> rows(size_.height);
  for (int index = 0; index < size_.cells(); ++index) rows[index / size_.width] += is_mine(index) ? '*' : '.';
  return rows;
}

}  // namespace minewire
