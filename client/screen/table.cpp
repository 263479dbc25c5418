#include "client/screen/table.hpp"

#include <algorithm>

namespace minewire::client {

Style style_of(const State& state, const Identity& who) {
  return who.id == state.me.id ? kAccent : Style{};
}

int draw_table(Canvas& canvas, const Table& table, Point corner, int height, int selected) {
  if (table.rows.empty() || height < 2) return corner.y;
  const int count = static_cast<int>(table.rows.size());
  const int shown = count < height ? count : std::max(height - 2, 1);
  const int first = std::clamp(selected - shown + 1, 0, count - shown);
  int y = corner.y;
  canvas.put({corner.x + 6, y++}, table.heading, kFaint);
  for (int row = first; row < first + shown; ++row) {
    const auto& [text, style] = table.rows[row];
    canvas.put({corner.x, y++}, (row == selected && selected > 0 ? "> " : "  ") + text, style);
  }
  if (shown < count && height > 2) {
    canvas.put({corner.x + 6, y++}, fmt::format("{} more: scroll with the arrows.", count - shown), kFaint);
  }
  return y;
}

}  // namespace minewire::client
