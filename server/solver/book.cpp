#include "server/solver/book.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace minewire::solver {
namespace {

constexpr int kMostSettledCells = 20;

struct BookLine {
  std::string_view key;
  Point guess;
};

constexpr BookLine kBook[] = {
#include "server/solver/book.inc"
};

}  // namespace

std::optional<std::string> book_key(const Position& position) {
  if (position.size() != kBookSize || position.mines() != kBookMines ||
      position.unknown_cells() < kBookSize.cells() - kMostSettledCells) {
    return std::nullopt;
  }
  std::string key = std::to_string(position.mines_left());
  for (const Spot cell : position.all(Fact::open)) {
    const auto [x, y] = position.point(cell);
    key += fmt::format(" {},{}={}", x, y, position.number(cell));
  }
  return key;
}

std::optional<Spot> book_guess(const Position& position) {
  const auto key = book_key(position);
  if (!key) return std::nullopt;
  const auto* line = std::ranges::find(kBook, *key, &BookLine::key);
  if (line == std::end(kBook)) return std::nullopt;
  return position.spot(line->guess);
}

}  // namespace minewire::solver
