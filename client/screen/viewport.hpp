#pragma once

#include <algorithm>
#include <optional>

#include "common/geometry.hpp"

namespace minewire::client {

// The part of a board that is on the screen, and where.
struct Viewport {
  // Two columns make a cell look square.
  static constexpr int kCellWidth = 2;
  // The title, the counters and the frame.
  static constexpr int kRowsAbove = 3;
  // The frame, three lines of text and the keys.
  static constexpr int kRowsBelow = 5;
  static constexpr int kFrameWidth = 2;
  static constexpr int kPanelWidth = 18;

  Point corner;  // on the screen, of the first cell
  Point first;   // on the board
  Size cells;

  // Centres the board, but leaves room for a panel on its right where both fit, or where `needs_panel`.
  void fit(Size board, Size screen, bool needs_panel) {
    const int taken = kFrameWidth + (needs_panel && screen.width >= 3 * kPanelWidth ? kPanelWidth : 0);
    cells = {std::clamp((screen.width - taken) / kCellWidth, 1, board.width),
             std::clamp(screen.height - kRowsAbove - kRowsBelow, 1, board.height)};
    const int spare = std::max(screen.width - kFrameWidth - cells.width * kCellWidth, 0);
    corner = {1 + (spare < kPanelWidth ? spare / 2 : std::min(spare / 2, spare - kPanelWidth)), kRowsAbove};
  }

  // Scrolls as little as it can to show the cell with `margin` cells around it.
  void follow(Size board, Point cell, int margin) {
    const auto scroll = [margin](int from, int to, int shown, int total) {
      const int room = std::min(margin, (shown - 1) / 2);
      return std::clamp(std::clamp(from, to + room - shown + 1, to - room), 0, total - shown);
    };
    first = {scroll(first.x, cell.x, cells.width, board.width),
             scroll(first.y, cell.y, cells.height, board.height)};
  }

  std::optional<Point> cell_at(Point on_screen) const {
    const Point offset{(on_screen.x - corner.x) / kCellWidth, on_screen.y - corner.y};
    if (on_screen.x < corner.x || !cells.contains(offset)) return std::nullopt;
    return Point{first.x + offset.x, first.y + offset.y};
  }

  // The frame's column and row on the screen.
  int right() const { return corner.x + cells.width * kCellWidth; }
  int bottom() const { return corner.y + cells.height; }
};

}  // namespace minewire::client
