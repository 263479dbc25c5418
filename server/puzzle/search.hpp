#pragma once

#include "server/puzzle/puzzle.hpp"

namespace minewire::puzzle {

// Plays random small boards until a position comes up that needs the theme and nothing else, and in which
// guessing does not pay. That takes up to a few milliseconds.
Puzzle find_puzzle(Theme theme, RandomStream& random);

}  // namespace minewire::puzzle
