#pragma once

#include "client/screen/canvas.hpp"
#include "client/state.hpp"

// Lists of players.
namespace minewire::client {

inline constexpr int kTableWidth = 78;
inline constexpr int kNameWidth = 25;

struct Table {
  std::string heading;
  std::vector<std::pair<std::string, Style>> rows;
};

// The player's own row stands out.
Style style_of(const State& state, const Identity& who);

// Takes at most `height` lines, scrolled to show the selected row. Returns the line after it.
int draw_table(Canvas& canvas, const Table& table, Point corner, int height, int selected);

}  // namespace minewire::client
