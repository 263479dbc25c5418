#include "server/game/placement.hpp"

#include <cstdlib>

namespace minewire {

std::vector<int> mine_candidates(const BoardCode& code) {
  const Size size = code.spec.size;
  const int clear_radius = code.spec.first_click == FirstClick::opening ? 1 : 0;
  std::vector<int> cells;
  cells.reserve(size.cells());
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int distance = std::max(std::abs(x - code.start.x), std::abs(y - code.start.y));
      if (distance > clear_radius) cells.push_back(size.index({x, y}));
    }
  }
  return cells;
}

void shuffle_front(std::vector<int>& cells, int count, RandomStream& random) {
  for (int i = 0; i < count; ++i) std::swap(cells[i], cells[i + random.below(cells.size() - i)]);
}

Layout place_mines(const BoardCode& code) {
  RandomStream random(code.to_text());
  std::vector<int> cells = mine_candidates(code);
  shuffle_front(cells, code.spec.mines, random);
  return {code.spec.size, std::span(cells).first(code.spec.mines)};
}

}  // namespace minewire
