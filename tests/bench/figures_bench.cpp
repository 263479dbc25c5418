// The best plan's time, and how often it is as short as a far longer search's, on seeded Expert boards.
#include <algorithm>
#include <cstdlib>
#include <ctime>

#include <fmt/core.h>

#include "common/level.hpp"
#include "server/figures/plan.hpp"
#include "server/figures/zini.hpp"
#include "server/game/placement.hpp"

int main(int argc, char** argv) {
  using namespace minewire;
  using namespace minewire::figures;
  const int boards = argc > 1 ? std::atoi(argv[1]) : 30;
  const int longer = argc > 2 ? std::atoi(argv[2]) : 20;
  std::vector<double> times;
  int as_short = 0;
  int64_t saved = 0;
  for (int board = 0; board < boards; ++board) {
    const BoardSpec spec{size_of(Level::expert), mines_of(Level::expert), FirstClick::safe};
    const Layout layout = place_mines({spec, seed_from_text(std::to_string(board)), {0, 0}});
    const std::clock_t began = std::clock();
    const size_t clicks = best_plan(layout).size();
    times.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    if (clicks <= best_plan(layout, longer * kPlanSteps).size()) ++as_short;
    saved += zini(Terrain(layout), ZiniKind::greedy).clicks - static_cast<int>(clicks);
  }
  std::ranges::sort(times);
  fmt::print("best plan, {} Expert boards: median {:.0f} ms, slowest {:.0f} ms of CPU time\n", boards,
             times[times.size() / 2], times.back());
  fmt::print("{:.2f} clicks under ZiNi on average; as short as a search {} times as long on {}\n",
             static_cast<double>(saved) / boards, longer, as_short);
}
