#pragma once

#include "server/formats/file.hpp"
#include "server/formats/text.hpp"

// Boards and positions as text, with one line a row.
namespace minewire::formats {

// The cells that a format allows.
struct Alphabet {
  std::string_view symbols;  // in lower case
  std::string_view in_words;

  bool has(char symbol) const { return symbols.find(symbol) != std::string_view::npos; }
};

struct Grid {
  Size size;
  std::string cells;  // in row order and lower case

  std::vector<Point> all(char symbol) const;

  // Numbers are open cells, `f` is a flag, and all else is covered.
  Board as_board(int mines) const;
};

// The cells of the line that `lines` last gave, in lower case. It has to have `width` of them.
std::string read_row(const Lines& lines, const Alphabet& alphabet, size_t width);

// A position's mine total, unlike a board's, may be none or every cell.
int checked_total(int mines, Size size);

}  // namespace minewire::formats
