#include "server/store/earlier_wins.hpp"

#include "server/store/entries.hpp"
#include "server/store/game_rows.hpp"

namespace minewire::store {
namespace {

bool proves_no_flag(const Row& row) {
  try {
    return is_no_flag_win(read_record(row, row.get<Blob>("moves").bytes, {}));
  } catch (const std::exception&) {
    return false;  // a damaged game must not hold up the rest
  }
}

void enter_earlier_win(Database& database, const Row& row) {
  const auto game = row.get<GameId>("id");
  if (proves_no_flag(row)) database.query("UPDATE games SET nf = 1 WHERE id = $1", {game});
  enter_game(database, game);
}

}  // namespace

Sweep enter_earlier_wins(Database& database, NodeId own) {
  constexpr size_t kTurn = 100;
  // The update changes nothing, but keeps another node waiting.
  const auto last = database.query_value<GameId>(
      "UPDATE meta SET value = value WHERE name = 'entered_up_to' RETURNING value");
  if (!last) return Sweep::done;
  database.query("UPDATE nodes SET keeps_entries = 1 WHERE id = $1", {own});
  if (!database.query("SELECT id FROM nodes WHERE keeps_entries = 0").empty()) return Sweep::waiting;

  const auto games =
      database.query_column<GameId>("SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2", {last, kTurn});
  static const std::string kSelect = fmt::format(
      "SELECT moves, {} FROM games WHERE id > $1 AND id <= $2 AND status = 'won' AND list IS NOT NULL",
      kHeaderColumns);
  if (!games.empty()) {
    for (const Row& row : database.query(kSelect, {last, games.back()})) enter_earlier_win(database, row);
  }
  if (games.size() < kTurn) {
    database.query("DELETE FROM meta WHERE name = 'entered_up_to'");
    return Sweep::done;
  }
  database.query("UPDATE meta SET value = $1 WHERE name = 'entered_up_to'", {games.back()});
  return Sweep::going_on;
}

bool has_earlier_wins(Database& database) {
  return !database.query("SELECT value FROM meta WHERE name = 'entered_up_to'").empty();
}

}  // namespace minewire::store
