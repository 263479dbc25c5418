#pragma once

#include <vector>

#include "common/time.hpp"

namespace minewire {

inline constexpr int kPointerUnitsPerCell = 16;

// Where the pointer was, from the top left corner of the grid. It may lie off the board.
struct PointerPoint {
  Millis time{};  // on the game's clock
  int x = 0;
  int y = 0;

  bool operator==(const PointerPoint&) const = default;
};

// In the order of time. It is empty for a game that has no recording.
using PointerPath = std::vector<PointerPoint>;

}  // namespace minewire
