#include "server/store/upkeep.hpp"

#include "server/store/crews.hpp"
#include "server/store/players.hpp"

namespace minewire::store {

std::string daily_secret(Database& database, const std::string& candidate) {
  database.query("INSERT INTO meta VALUES ('daily_secret', $1) ON CONFLICT DO NOTHING", {candidate});
  return database.query_value<std::string>("SELECT value FROM meta WHERE name = 'daily_secret'").value();
}

bool expire_guests(Database& database, Moment cutoff) {
  constexpr size_t kTurn = 500;
  keep_games_of_accounts(database, cutoff);
  const Rows games = database.query(
      "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE expires = 1 AND ended_at < $1 LIMIT $2) "
      "RETURNING id",
      {cutoff, kTurn});
  for (const Row& game : games) {
    database.query("DELETE FROM pointers WHERE game = $1", game.values());
    database.query("DELETE FROM crews WHERE game = $1", game.values());
  }
  if (games.size() == kTurn) return true;
  const auto guests = database.query_column<PlayerId>(
      "SELECT id FROM players WHERE username IS NULL AND seen_at < $1 "
      "AND NOT EXISTS (SELECT 1 FROM games WHERE player = players.id) LIMIT $2",
      {cutoff, kTurn});
  for (const PlayerId& guest : guests) delete_player(database, guest);
  return guests.size() == kTurn;
}

}  // namespace minewire::store
