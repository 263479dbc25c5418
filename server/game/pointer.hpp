#pragma once

#include <cmath>
#include <optional>
#include <vector>

#include "common/geometry.hpp"
#include "common/time.hpp"

namespace minewire {

inline constexpr int kPointerUnitsPerCell = 16;
inline constexpr int kFarthestPointer = 32'767;

// Where the pointer was, from the top left corner of the grid. It may lie off the board.
struct PointerPoint {
  Millis time{};  // on the game's clock
  int x = 0;
  int y = 0;

  bool operator==(const PointerPoint&) const = default;

  bool is_on(Size board) const {
    return x >= 0 && y >= 0 && board.contains({x / kPointerUnitsPerCell, y / kPointerUnitsPerCell});
  }
};

// In the order of time. It is empty for a game that has no recording.
using PointerPath = std::vector<PointerPoint>;

// Adds up the straight lines from each place to the next.
class Odometer {
 public:
  void go_to(double x, double y) {
    distance_ = distance_ ? *distance_ + std::hypot(x - x_, y - y_) : 0;
    x_ = x;
    y_ = y;
  }

  // None until there has been a place.
  std::optional<double> distance() const { return distance_; }

 private:
  std::optional<double> distance_;
  double x_ = 0;
  double y_ = 0;
};

// An excursion off the board counts as one straight line.
inline std::optional<double> length_on(Size board, const PointerPath& path) {
  Odometer odometer;
  for (const PointerPoint& point : path) {
    if (point.is_on(board)) odometer.go_to(point.x, point.y);
  }
  return odometer.distance();
}

}  // namespace minewire
