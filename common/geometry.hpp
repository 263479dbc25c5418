#pragma once

#include <algorithm>
#include <array>

namespace minewire {

inline constexpr int kMaxSide = 255;

// x is the column and y the row, from 0 at the top left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

// The indices of the up to eight cells around a cell, in row order.
class Neighbours {
 public:
  void add(int index) { indices_[count_++] = index; }
  int size() const { return count_; }
  const int* begin() const { return indices_.data(); }
  const int* end() const { return indices_.data() + count_; }

 private:
  std::array<int, 8> indices_;
  int count_ = 0;
};

// A grid's dimensions. A cell's index counts row by row from the top left.
struct Size {
  int width = 0;
  int height = 0;

  bool operator==(const Size&) const = default;

  int cells() const { return width * height; }
  bool contains(Point p) const { return p.x >= 0 && p.x < width && p.y >= 0 && p.y < height; }
  int index(Point p) const { return p.y * width + p.x; }
  Point point(int index) const { return {index % width, index / width}; }
  Point centre() const { return {width / 2, height / 2}; }

  Neighbours neighbours(int index) const {
    const auto [x, y] = point(index);
    Neighbours found;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, height - 1); ++row) {
      for (int column = std::max(x - 1, 0); column <= std::min(x + 1, width - 1); ++column) {
        if (row != y || column != x) found.add(row * width + column);
      }
    }
    return found;
  }
};

}  // namespace minewire
