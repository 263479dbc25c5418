#pragma once

#include "server/game/random_stream.hpp"
#include "server/no_guess/trial.hpp"

namespace minewire::no_guess {

// Moves mines at the places where deduction stops, until the trial's layout can be cleared from the start
// without a guess. `room` is the number of cells that may hold a mine. False if it takes too much work.
bool repair(Trial& trial, int room, RandomStream& random);

}  // namespace minewire::no_guess
