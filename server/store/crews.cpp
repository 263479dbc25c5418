#include "server/store/crews.hpp"

#include "server/store/games.hpp"
#include "server/store/players.hpp"

namespace minewire::store {

void add_joint_game(Database& database, const FinishedTogether& game) {
  Finish finish = game.finish;
  finish.player = {};
  std::vector<Values> seats;
  for (const PlayerId& player : game.crew) {
    const bool exists = find_identity(database, player).has_value();
    if (exists && finish.player.text.empty()) finish.player = player;
    seats.push_back({finish.record.id, seats.size(), exists ? player : Value()});
  }
  if (!add_game(database, finish)) return;
  database.query_each("INSERT INTO crews (game, seat, player) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
                      seats);
}

std::vector<Identity> find_crew(Database& database, const GameId& game) {
  static const std::string kSelect =
      fmt::format("SELECT {}, seat FROM crews LEFT JOIN {} USING (player) WHERE game = $1 ORDER BY seat",
                  kIdentityColumns, kIdentities);
  std::vector<Identity> crew;
  for (const Row& row : database.query(kSelect, {game})) {
    const bool deleted = !row.get<std::optional<std::string>>("name");
    crew.push_back(deleted ? Identity::blank(row.get<int>("seat") + 1) : read_identity(row));
  }
  return crew;
}

void leave_crews(Database& database, const PlayerId& player) {
  for (const GameId& game : database.query_column<GameId>(
           "UPDATE crews SET player = NULL WHERE player = $1 RETURNING game", {player})) {
    const auto heir = database.query_value<PlayerId>(
        "SELECT player FROM crews WHERE game = $1 AND player IS NOT NULL ORDER BY seat LIMIT 1", {game});
    if (heir) {
      database.query("UPDATE games SET player = $2, expires = 1 WHERE id = $1", {game, *heir});
    } else {
      database.query("DELETE FROM crews WHERE game = $1", {game});
    }
  }
}

void keep_games_of_accounts(Database& database, Moment cutoff) {
  database.query(
      "UPDATE games SET expires = 0 WHERE expires = 1 AND ended_at < $1 AND kind = 'coop' AND EXISTS (SELECT "
      "1 FROM crews "
      "JOIN players ON players.id = crews.player WHERE game = games.id AND username IS NOT NULL)",
      {cutoff});
}

}  // namespace minewire::store
