#pragma once

#include "server/app/services.hpp"
#include "server/race/room.hpp"

namespace minewire::app {

// Plays a racer's game to its end, by the solver from the visible board, at a human's pace. Its thinking
// is charged to the address `sponsor`. `play` makes a move, and may refuse it.
void run_computer(Services& services, std::string sponsor, std::shared_ptr<const Game> game, Pace pace,
                  std::function<void(Move)> play);

}  // namespace minewire::app
