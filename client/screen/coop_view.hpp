#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/viewport.hpp"
#include "client/state.hpp"

namespace minewire::client {

// What co-op adds to a board that has been drawn: whose each flag and mine is, the others' pointers, the cell
// to look at, and a panel with the lives and the players.
void draw_friends(Canvas& canvas, const State& state, const Viewport& view, Point cursor, SteadyTime now);

}  // namespace minewire::client
