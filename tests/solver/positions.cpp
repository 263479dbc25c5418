#include "tests/solver/positions.hpp"

#include <nlohmann/json.hpp>

#include "server/game/layout.hpp"
#include "server/game/random_stream.hpp"
#include "tests/support/reference_data.hpp"

namespace minewire {

std::vector<ReferencePosition> reference_positions() {
  std::vector<ReferencePosition> positions;
  for (const std::string& line : reference_lines("positions.jsonl")) {
    const auto json = nlohmann::json::parse(line);
    std::vector<std::optional<double>> probabilities;
    for (const auto& value : json.at("probability")) {
      probabilities.push_back(value.is_null() ? std::nullopt : std::optional(value.get<double>()));
    }
    positions.push_back({json.at("id"), json.at("kind"),
                         Board::from_rows(json.at("rows").get<std::vector<std::string>>(), json.at("mines")),
                         probabilities, json.at("jsminesweeper_ms")});
  }
  return positions;
}

Board lattice_position(int side) {
  const Size size{side, side};
  const auto is_open = [&](int index) {
    return size.point(index).x % 2 == 1 && size.point(index).y % 2 == 1;
  };
  RandomStream random("lattice");
  std::vector<int> mines;
  for (int index = 0; index < size.cells(); ++index) {
    if (!is_open(index) && random.below(5) < 2) mines.push_back(index);
  }
  const Layout layout(size, mines);
  Board board(size, layout.mines());
  for (int index = 0; index < size.cells(); ++index) {
    if (is_open(index)) board.set(index, number_cell(layout.mines_around(index)));
  }
  return board;
}

}  // namespace minewire
