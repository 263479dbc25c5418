// The .mine text of JSMinesweeper and its Java sibling: WxHxM, and then the rows.

#include "common/text.hpp"
#include "server/formats/grid.hpp"
#include "server/formats/mines.hpp"
#include "server/formats/writers.hpp"

namespace minewire::formats {
namespace {

constexpr Alphabet kMineFileCells{"012345678hfm?.", "0 to 8, H, F, M and ?"};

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
    kNoSize.reject("its first line is {}, but must give width, height and mines, as in 30x16x99",
                   excerpt(line));
  }
  const Size size = checked_size(*width, *height);
  return {size, checked_total(*mines, size)};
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
  const Board blank = read_heading(lines);
  Grid grid{blank.size()};
  for (int y = 0; y < grid.size.height; ++y) {
    if (!lines.next()) kCutShort.reject("it is cut short after {} of its {} rows", y, grid.size.height);
    grid.cells += read_row(lines, kMineFileCells, grid.size.width);
  }
  std::vector<int> marked;
  for (const char symbol : {'f', 'm', '?'}) {
    for (const Point at : grid.all(symbol)) marked.push_back(grid.size.index(at));
  }
  const Board board = grid.as_board(blank.mines());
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
