#pragma once

#include "server/game/random_stream.hpp"
#include "server/no_guess/trial.hpp"

namespace minewire::no_guess {

// Moves mines at the places where deduction stops, until the trial's layout can be cleared from the start
// by the deductions of a grade. `room` is the number of cells that may hold a mine. False if it takes too
// much work.
// That is added to `work`, which several repairs may share.
bool repair(Trial& trial, Grade means, int room, RandomStream& random, int64_t& work);

}  // namespace minewire::no_guess
