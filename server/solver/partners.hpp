#pragma once

#include <array>
#include <cstdint>

#include "common/geometry.hpp"

namespace minewire::solver {

// Direction 7 - d is the opposite of direction d.
inline constexpr std::array<Point, 8> kDirections{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

// A place near enough to a cell for the two to have neighbours in common.
struct Partner {
  Point shift;
  uint8_t shared = 0;          // the common neighbours, as directions from the cell
  uint8_t shared_by_them = 0;  // and as directions from the partner
};

constexpr uint8_t directions_touching(Point target) {
  uint8_t bits = 0;
  for (int d = 0; d < 8; ++d) {
    const int dx = kDirections[d].x - target.x;
    const int dy = kDirections[d].y - target.y;
    if (dx * dx <= 1 && dy * dy <= 1) bits |= 1 << d;
  }
  return bits;
}

inline constexpr auto kPartners = [] {
  std::array<Partner, 24> partners;
  size_t count = 0;
  for (int y = -2; y <= 2; ++y) {
    for (int x = -2; x <= 2; ++x) {
      if (x == 0 && y == 0) continue;
      partners[count++] = {{x, y}, directions_touching({x, y}), directions_touching({-x, -y})};
    }
  }
  return partners;
}();

}  // namespace minewire::solver
