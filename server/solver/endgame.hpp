#pragma once

#include <optional>
#include <span>

#include "server/solver/budget.hpp"
#include "server/solver/position.hpp"

namespace minewire::solver {

inline constexpr size_t kMostEndgameCells = 64;

struct EndgameMove {
  Spot spot = 0;
  int wins = 0;  // the layouts that perfect play from this move on clears
  int layouts = 0;
};

// Searches every way to play some unknown cells that hold `mines` mines and share no neighbour with other
// unknown cells. None of them is certain. Listing them clue by clue is fastest. Gives nothing if they have
// more than `most_layouts`, or if the budget runs out.
std::optional<EndgameMove> search_endgame(const Position& position, std::span<const Spot> cells, int mines,
                                          int most_layouts, Budget& budget);

}  // namespace minewire::solver
