// The .mine text of JSMinesweeper and its Java sibling: WxHxM, and then the rows.

#include "common/text.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/text.hpp"
#include "server/formats/writers.hpp"

namespace minewire::formats {
namespace {

// Removes the text up to the next x, and reads it as a number.
std::optional<int> take_factor(std::string_view& line) {
  const std::string_view factor = line.substr(0, line.find_first_of("xX"));
  line.remove_prefix(std::min(factor.size() + 1, line.size()));
  return to_integer(strip(factor));
}

Board read_heading(Lines& lines) {
  const std::string_view line = lines.next().value_or("");
  std::string_view rest = line;
  const auto width = take_factor(rest);
  const auto height = take_factor(rest);
  const auto mines = to_integer(strip(rest));
  if (!width || !height || !mines) {
    reject("its first line is {}, but must give width, height and mines, as in 30x16x99", quote(line));
  }
  const Size size = checked_size(*width, *height);
  if (*mines < 0 || *mines > size.cells()) reject("it has {} mines in {} cells", *mines, size.cells());
  return {size, *mines};
}

// The marked mines are a board to play only if they are all of them, and agree with the numbers.
std::optional<Layout> layout_of(const Board& board, std::span<const int> marked) {
  const int cells = board.size().cells();
  if (std::ssize(marked) != board.mines() || marked.empty() || board.mines() == cells) return std::nullopt;
  Layout layout(board.size(), marked);
  for (int index = 0; index < cells; ++index) {
    if (is_number(board.at(index)) && number(board.at(index)) != layout.mines_around(index)) {
      return std::nullopt;
    }
  }
  return layout;
}

}  // namespace

bool looks_like_position(std::string_view text) {
  std::string_view line = Lines(text).next().value_or("");
  return take_factor(line) > 0 && take_factor(line);
}

Position read_position(std::string_view text) {
  Lines lines(text);
  Board board = read_heading(lines);
  const Size size = board.size();
  std::vector<int> marked;
  for (int y = 0; y < size.height; ++y) {
    const auto line = lines.next();
    if (!line) reject("it is cut short after {} of its {} rows", y, size.height);
    const std::string row = ascii_lower(*line);
    if (const size_t x = row.find_first_not_of("012345678hfm?"); x != std::string::npos) {
      reject("line {} has {} in column {}, but a cell is one of 0 to 8, H, F, M and ?", lines.number(),
             quote(line->substr(x, 1)), x + 1);
    }
    if (std::ssize(row) != size.width) {
      reject("line {} has {} cells, but the width is {}", lines.number(), row.size(), size.width);
    }
    for (int x = 0; x < size.width; ++x) {
      const int index = size.index({x, y});
      if (const auto face = static_cast<Cell>(row[x]); is_number(face)) {
        board.set(index, face);
      } else if (row[x] != 'h') {
        marked.push_back(index);
        if (row[x] == 'f') board.set(index, Cell::flag);
      }
    }
  }
  return {board, layout_of(board, marked)};
}

std::string write_position(const Board& board) {
  const Size size = board.size();
  std::string text = fmt::format("{}x{}x{}\n", size.width, size.height, board.mines());
  for (int index = 0; index < size.cells(); ++index) {
    const Cell face = board.at(index);
    text += is_number(face) ? symbol(face) : face == Cell::flag || face == Cell::exploded ? 'F' : 'H';
    if (size.point(index).x == size.width - 1) text += '\n';
  }
  return text;
}

}  // namespace minewire::formats
