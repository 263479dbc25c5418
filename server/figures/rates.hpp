#pragma once

#include <optional>

#include "common/level.hpp"
#include "common/time.hpp"

// The figures that follow from a game's counts and its time. One that has no meaning for the game is empty.
namespace minewire::figures {

// Seconds to the power of 1.7, for each solved 3BV. Lower is better.
std::optional<double> qg(Millis time, int solved_bbbv);

// Speed on one scale for 8x8, Intermediate and Expert. No other board has a constant, 9x9 included.
std::optional<double> stnb(std::optional<Level> level, Millis time, int solved_bbbv, int bbbv);

}  // namespace minewire::figures
