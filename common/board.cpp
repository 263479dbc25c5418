#include "common/board.hpp"

namespace minewire {

Board Board::from_rows(std::span<const std::string> rows, int mines) {
  Board board(measure_grid(rows, ".F?012345678X*!", "rows", ErrorCode::bad_request), mines);
  board.cells_.clear();
  for (const std::string& row : rows) board.cells_ += row;
  return board;
}

Size measure_grid(std::span<const std::string> rows, std::string_view symbols, std::string_view field,
                  ErrorCode code) {
  if (rows.empty() || rows.size() > kMaxSide) {
    refuse(code, "{} has {} rows, but must have 1 to {}", field, rows.size(), kMaxSide);
  }
  const size_t width = rows.front().size();
  for (size_t y = 0; y < rows.size(); ++y) {
    if (const size_t x = rows[y].find_first_not_of(symbols); x != std::string::npos) {
      refuse(code, "{} has an unknown symbol at x {}, y {}; the symbols are {}", field, x, y, symbols);
    }
    if (rows[y].size() != width) {
      refuse(code, "{} is ragged: row {} has {} cells, but row 0 has {}", field, y, rows[y].size(), width);
    }
  }
  if (width == 0 || width > kMaxSide) {
    refuse(code, "{} has {} columns, but must have 1 to {}", field, width, kMaxSide);
  }
  return {static_cast<int>(width), static_cast<int>(rows.size())};
}

}  // namespace minewire
