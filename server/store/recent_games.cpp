#include "server/store/recent_games.hpp"

#include <fmt/core.h>

#include "server/store/game_rows.hpp"

namespace minewire::store {

std::vector<GameRecord> find_unaided_games(Database& database, const PlayerId& player, Day today) {
  constexpr int kGames = 50;
  constexpr int kLookedAt = 1'000;
  static const std::string kSelect = fmt::format(
      "SELECT moves, {} FROM games WHERE id IN "
      "(SELECT id FROM games WHERE player = $1 ORDER BY ended_at DESC LIMIT {}) "
      "AND kind IN ('solo', 'daily', 'race') AND blemish IS NULL AND known_board = 0 AND cascades = 0 "
      "AND width * height <= 1000 AND clicks BETWEEN 10 AND 2000 AND (day IS NULL OR day < $2) "
      "ORDER BY ended_at DESC LIMIT {}",
      kHeaderColumns, kLookedAt, kGames);
  std::vector<GameRecord> games;
  for (const Row& row : database.query(kSelect, {player, today})) {
    games.push_back(read_record(row, row.get<Blob>("moves").bytes, {}));
  }
  return games;
}

}  // namespace minewire::store
