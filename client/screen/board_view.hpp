#pragma once

#include "client/screen/canvas.hpp"
#include "client/screen/viewport.hpp"
#include "client/walkthrough.hpp"

namespace minewire::client {

// How to read the odds on the board.
std::string describe_odds(const State& state);

// The game's counters, its board in a frame, and what the marks on it mean. `help` may be null.
void draw_board(Canvas& canvas, const State& state, const Slide* help, const Viewport& view, Point cursor,
                SteadyTime now);

}  // namespace minewire::client
