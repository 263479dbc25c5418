#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/board.hpp"

namespace minewire {

struct ReferencePosition {
  std::string id;
  std::string kind;
  Board board;
  std::vector<std::optional<double>> probabilities;
  double peer_ms = 0;  // what JSMinesweeper took
};

// Empty where the reference data is absent.
std::vector<ReferencePosition> reference_positions();

// Numbers on every second cell of every second row, which ties the whole board into one knot.
Board lattice_position(int side);

}  // namespace minewire
