#pragma once

#include "client/screen/canvas.hpp"
#include "client/state.hpp"

namespace minewire::client {

// The room on the whole screen: its lobby, its countdown, its progress for a spectator, or its standings.
// The tables scroll to show the `selected` row.
void draw_room(Canvas& canvas, const State& state, std::string_view link, int selected, SteadyTime now);

// The time left and the racers' progress, beside a board and down to `last_row`.
void draw_race_panel(Canvas& canvas, const State& state, Point corner, int last_row, SteadyTime now);

}  // namespace minewire::client
