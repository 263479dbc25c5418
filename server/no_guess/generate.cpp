#include "server/no_guess/generate.hpp"

#include "server/game/placement.hpp"
#include "server/no_guess/repair.hpp"
#include "server/no_guess/trial.hpp"

namespace minewire {
namespace {

// Part of the generator's version: whole boards are drawn until this many cells have been tried.
constexpr int kCellsDrawn = 100'000;

}  // namespace

std::optional<Layout> generate(const BoardCode& code) {
  if (!code.spec.no_guess) return place_mines(code);

  RandomStream random(code.to_text());
  std::vector<int> cells = mine_candidates(code);
  no_guess::Trial trial(code);
  for (int draws = kCellsDrawn / code.spec.size.cells(); draws > 0; --draws) {
    shuffle_front(cells, code.spec.mines, random);
    trial.lay(std::span(cells).first(code.spec.mines));
    if (trial.solve()) return trial.layout();
  }
  if (no_guess::repair(trial, static_cast<int>(cells.size()), random)) return trial.layout();
  return std::nullopt;
}

}  // namespace minewire
