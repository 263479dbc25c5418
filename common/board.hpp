#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/cell.hpp"
#include "common/geometry.hpp"
#include "common/refusal.hpp"

namespace minewire {

// Everything that a player can see: the cells' faces and the mine total. It holds nothing hidden.
class Board {
 public:
  // Every cell starts covered.
  Board(Size size, int mines) : size_(size), mines_(mines), cells_(size.cells(), symbol(Cell::covered)) {}

  // Refuses ragged rows and unknown symbols as bad_request.
  static Board from_rows(std::span<const std::string> rows, int mines);

  bool operator==(const Board&) const = default;

  Size size() const { return size_; }
  int mines() const { return mines_; }
  Cell at(int index) const { return static_cast<Cell>(cells_[index]); }
  Cell at(Point p) const { return at(size_.index(p)); }
  void set(int index, Cell cell) { cells_[index] = symbol(cell); }

  // The symbols of `count` cells, starting at an index.
  std::string_view run(int index, int count) const { return std::string_view(cells_).substr(index, count); }
  std::string_view row(int y) const { return run(y * size_.width, size_.width); }

 private:
  Size size_;
  int mines_;
  std::string cells_;
};

// The size of a grid of text. One that is empty, too large, ragged or has a character outside `symbols`
// is refused with `code`, in a message that calls it `field`.
Size measure_grid(std::span<const std::string> rows, std::string_view symbols, std::string_view field,
                  ErrorCode code);

}  // namespace minewire
