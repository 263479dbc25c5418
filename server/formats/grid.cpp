// Plain grids, and Metasweeper's copied boards, which wrap one or two of them.

#include "server/formats/grid.hpp"

#include <map>

#include "common/text.hpp"
#include "server/formats/mines.hpp"

namespace minewire::formats {
namespace {

constexpr Alphabet kStars{"*.012345678", "*, . and 0 to 8"};
constexpr Alphabet kBits{"01", "0 and 1"};
constexpr Alphabet kSeen{"012345678hf.", "0 to 8, H, F and ."};
constexpr Alphabet kCopiedView{"012345678uf", "0 to 8, U and F"};

// A spreadsheet or a program's printout sets the cells apart, and may quote them. A line that has two symbols
// side by side, or an empty cell before a full one, is taken as it is.
std::string cells_of(std::string_view line) {
  std::string cells;
  size_t commas = 0;
  bool apart = true;
  for (const char c : line) {
    const bool is_comma = c == ',' || c == ';' || c == '\t';
    if (is_comma || c == ' ' || c == '"') {
      commas += static_cast<size_t>(is_comma);
      apart = true;
      continue;
    }
    if (!apart || commas > cells.size()) return ascii_lower(line);
    cells += c;
    apart = false;
  }
  return ascii_lower(cells);
}

// Up to the end, or to a heading in brackets.
Grid read_rows(Lines& lines, const Alphabet& alphabet) {
  const size_t width = cells_of(lines.peek().value_or("")).size();
  std::string cells;
  int64_t height = 0;
  while (!lines.peek().value_or("[").starts_with('[')) {
    if (cells_of(*lines.next()).empty()) continue;  // a spreadsheet's blank row
    cells += read_row(lines, alphabet, width);
    ++height;
  }
  return {checked_size(static_cast<int64_t>(width), height), std::move(cells)};
}

[[noreturn]] void reject_without_total(Grid grid, std::string_view remedy) {
  const auto [width, height] = grid.size;
  std::ranges::replace(grid.cells, 'f', 'F');
  std::ranges::replace_if(
      grid.cells, [](char c) { return c != 'F' && !is_number(static_cast<Cell>(c)); }, 'H');
  std::string rows = grid.cells.substr(0, width);
  for (int y = 1; y < height; ++y) rows += '-' + grid.cells.substr(y * width, width);
  throw Refusal(ErrorCode::bad_request,
                fmt::format("it is a position whose mine total is missing; add {}", remedy),
                Key{"file_needs_total"}, {std::to_string(width), std::to_string(height), rows});
}

bool has_any(std::string_view text, std::string_view symbols) {
  return text.find_first_of(symbols) != std::string_view::npos;
}

bool has_only(std::string_view text, std::string_view symbols) {
  return text.find_first_not_of(symbols) == std::string_view::npos;
}

}  // namespace

std::vector<Point> Grid::all(char symbol) const {
  std::vector<Point> found;
  for (int index = 0; index < size.cells(); ++index) {
    if (cells[index] == symbol) found.push_back(size.point(index));
  }
  return found;
}

Board Grid::as_board(int mines) const {
  Board board(size, mines);
  for (int index = 0; index < size.cells(); ++index) {
    if (const auto face = static_cast<Cell>(cells[index]); is_number(face)) board.set(index, face);
    if (cells[index] == 'f') board.set(index, Cell::flag);
  }
  return board;
}

std::string read_row(const Lines& lines, const Alphabet& alphabet, size_t width) {
  const std::string_view line = lines.current();
  std::string cells = cells_of(line);
  if (const size_t x = cells.find_first_not_of(alphabet.symbols); x != std::string::npos) {
    const size_t at = ascii_lower(line).find(cells[x]);
    const std::string found = excerpt(leading(line.substr(at), 1));
    throw Refusal(ErrorCode::bad_request,
                  fmt::format("line {} has {} in column {}, but a cell is one of {}", lines.number(), found,
                              at + 1, alphabet.in_words),
                  Key{"file_symbol"}, {std::to_string(lines.number()), found, std::to_string(at + 1)});
  }
  if (cells.size() != width) {
    reject(Key{"file_row_length"}, "line {} has {} cells, but the width is {}", lines.number(), cells.size(),
           width);
  }
  return cells;
}

int checked_total(int mines, Size size) {
  if (mines < 0 || mines > size.cells()) {
    reject(Key{"file_mine_count"}, "it has {} mines in {} cells", mines, size.cells());
  }
  return mines;
}

bool looks_like_grid(std::string_view text) {
  Lines lines(text);
  std::string cells = cells_of(lines.next().value_or(""));
  const size_t width = cells.size();
  const auto is_cell = [](char c) { return kStars.has(c) || kSeen.has(c); };
  if (!std::ranges::all_of(cells, is_cell)) return false;
  while (const auto line = lines.next()) cells += cells_of(*line);
  // A few strangers make a faulty grid, and many make a text under a line of stars.
  if (2 * std::ranges::count_if(cells, is_cell) < std::ssize(cells)) return false;
  if (has_any(cells, "*.h")) return true;
  // The rest could be hexadecimal text too.
  if (has_only(cells, "01")) return cells.size() > width;
  return has_any(cells, "f") && has_only(cells, kSeen.symbols) && !looks_like_hex(text);
}

Layout read_grid(std::string_view text) {
  Lines lines(text);
  const bool stars = has_any(text, "*");
  const bool bits = !stars && !has_any(text, ".HhFf");
  const Grid grid = read_rows(lines, stars ? kStars : bits ? kBits : kSeen);
  if (lines.next()) lines.reject("must be a row of cells");
  if (!stars && !bits) {
    reject_without_total(grid, fmt::format("the first line {}x{}xMINES", grid.size.width, grid.size.height));
  }
  return checked_layout(grid.size, grid.all(stars ? '*' : '1'));
}

bool looks_like_copied_board(std::string_view text) {
  const std::string first = ascii_lower(Lines(text).next().value_or(""));
  return first.starts_with('#') && strip(std::string_view(first).substr(1)).starts_with("minesweeper-board");
}

Content read_copied_board(std::string_view text) {
  Lines lines(text);
  std::map<std::string, int> stated;
  std::optional<Grid> grid;
  bool is_real = false;
  while (const auto line = is_real ? std::nullopt : lines.next()) {
    const auto [key, value] = field_of(*line);
    if (key == "rows" || key == "columns" || key == "mines") stated[key] = lines.whole_number(value);
    const std::string heading = ascii_lower(*line);
    is_real = heading == "[real]";
    if (!is_real && heading != "[view]") continue;
    if (!lines.peek()) kCutShort.reject("it is cut short after {}", heading);
    grid = read_rows(lines, is_real ? kStars : kCopiedView);
  }
  if (!grid) kCutShort.reject("it is cut short before [real] or [view]");

  const auto stated_or = [&](const char* key, int found) {
    return stated.contains(key) ? stated[key] : found;
  };
  const Size size{stated_or("columns", grid->size.width), stated_or("rows", grid->size.height)};
  if (size != grid->size) {
    kDamaged.reject("it states {} columns and {} rows, but its grid has {} and {}", size.width, size.height,
                    grid->size.width, grid->size.height);
  }
  if (is_real) {
    const std::vector<Point> mines = grid->all('*');
    return checked_layout(size, mines, stated_or("mines", static_cast<int>(mines.size())));
  }
  if (!stated.contains("mines")) reject_without_total(*grid, R"(the line "mines: MINES")");
  return Position{grid->as_board(checked_total(stated["mines"], size))};
}

}  // namespace minewire::formats
