#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "client/screen/key.hpp"

// Moving the cursor over a board.
namespace minewire::client {

inline constexpr int kStride = 5;

struct Steering {
  std::array<Key, 3> keys;
  Point step;
};

inline constexpr auto kSteering = std::to_array<Steering>({{{key::up, 'w', 'k'}, {0, -1}},
                                                           {{key::down, 's', 'j'}, {0, 1}},
                                                           {{key::left, 'a', 'h'}, {-1, 0}},
                                                           {{key::right, 'd', 'l'}, {1, 0}},
                                                           {{key::far_up, 'W', 'K'}, {0, -kStride}},
                                                           {{key::far_down, 'S', 'J'}, {0, kStride}},
                                                           {{key::far_left, 'A', 'H'}, {-kStride, 0}},
                                                           {{key::far_right, 'D', 'L'}, {kStride, 0}},
                                                           {{key::page_up}, {0, -kMaxSide}},
                                                           {{key::page_down}, {0, kMaxSide}},
                                                           {{key::home}, {-kMaxSide, 0}},
                                                           {{key::end}, {kMaxSide, 0}}});

inline Point nearest_cell(Size size, Point to) {
  return {std::clamp(to.x, 0, size.width - 1), std::clamp(to.y, 0, size.height - 1)};
}

// Nothing if the key does not steer.
inline std::optional<Point> steered(Size size, Point from, Key key) {
  for (const auto& [keys, step] : kSteering) {
    if (key != 0 && std::ranges::count(keys, key) > 0) {
      return nearest_cell(size, {from.x + step.x, from.y + step.y});
    }
  }
  return std::nullopt;
}

}  // namespace minewire::client
