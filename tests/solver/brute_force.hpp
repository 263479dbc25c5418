#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <vector>

#include "common/board.hpp"

// The slow and obvious way to answer what the solver answers, for boards of up to 32 cells.
namespace minewire::brute_force {

using Mines = uint32_t;  // a bit for each cell

inline int mines_around(Size size, Mines mines, int index) {
  int count = 0;
  for (const int neighbour : size.neighbours(index)) count += static_cast<int>(mines >> neighbour & 1);
  return count;
}

// Every layout that fits the numbers and the shown mines, whatever its total.
inline std::vector<Mines> layouts_of_any_total(const Board& board) {
  Mines covered = 0;
  Mines shown = 0;
  std::vector<std::pair<Mines, int>> numbers;
  for (int index = 0; index < board.size().cells(); ++index) {
    if (!is_number(board.at(index))) {
      (is_shown_mine(board.at(index)) ? shown : covered) |= 1U << index;
      continue;
    }
    numbers.emplace_back(0, number(board.at(index)));
    for (const int neighbour : board.size().neighbours(index)) numbers.back().first |= 1U << neighbour;
  }
  std::vector<Mines> found;
  Mines subset = 0;
  do {
    const auto fits = [&](const auto& n) { return std::popcount((subset | shown) & n.first) == n.second; };
    if (std::ranges::all_of(numbers, fits)) found.push_back(subset | shown);
    subset = (subset - covered) & covered;
  } while (subset != 0);
  return found;
}

inline std::vector<Mines> layouts(const Board& board) {
  std::vector<Mines> found = layouts_of_any_total(board);
  std::erase_if(found, [&](Mines mines) { return std::popcount(mines) != board.mines(); });
  return found;
}

inline double probability(const std::vector<Mines>& layouts, int index) {
  const auto mined = std::ranges::count_if(layouts, [&](Mines mines) { return (mines >> index & 1) != 0; });
  return static_cast<double>(mined) / static_cast<double>(layouts.size());
}

// In how many of the layouts perfect play wins, if it opens this cell next.
inline int wins_after(Size size, const std::vector<Mines>& layouts, int index) {
  std::map<int, std::vector<Mines>> by_number;
  for (const Mines mines : layouts) {
    if ((mines >> index & 1) == 0) by_number[mines_around(size, mines, index)].push_back(mines);
  }
  int total = 0;
  for (const auto& [shown, rest] : by_number) {
    if (rest.size() == layouts.size()) return 0;  // nothing was learnt
    int best = 1;
    for (int next = 0; next < size.cells() && rest.size() > 1; ++next) {
      best = std::max(best, wins_after(size, rest, next));
    }
    total += best;
  }
  return total;
}

}  // namespace minewire::brute_force
