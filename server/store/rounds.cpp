#include "server/store/rounds.hpp"

#include "server/store/games.hpp"
#include "server/store/players.hpp"
#include "server/store/ratings.hpp"

namespace minewire::store {
namespace {

void delete_if_vacant(Database& database, const RoundId& round) {
  if (!database.query("SELECT place FROM places WHERE round = $1 AND player IS NOT NULL LIMIT 1", {round})
           .empty()) {
    return;
  }
  database.query("DELETE FROM places WHERE round = $1", {round});
  database.query("DELETE FROM rounds WHERE id = $1", {round});
}

}  // namespace

std::vector<RatingChange> add_round(Database& database, const FinishedRound& round) {
  const Rows added = database.query(
      "INSERT INTO rounds (id, room, ended_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id",
      {round.id, round.room, round.places.front().finish.ended_at});
  if (added.empty()) return {};

  std::vector<Values> places;
  std::vector<PlayerId> rated;
  for (const auto& [game, points, is_rated] : round.places) {
    const int place = static_cast<int>(places.size()) + 1;
    const bool exists = add_game(database, game, RoundPlace{round.id, place});
    places.push_back({round.id, place, exists ? game.player : Value(), exists ? game.record.id : Value(),
                      game.record.status, game.record.clock.banked, points});
    if (exists && is_rated) rated.push_back(game.player);
  }
  database.query_each(
      "INSERT INTO places (round, place, player, game, status, time_ms, points) VALUES ($1, $2, $3, $4, $5, "
      "$6, $7)",
      places);
  delete_if_vacant(database, round.id);
  if (rated.size() < 2 || !round.cleared()) return {};
  return rate_players(database, rated, round.id, round.places.front().finish.ended_at);
}

std::vector<Participant> find_participants(Database& database, const RoundId& round) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, (SELECT id FROM games WHERE id = game) AS game, place, points, status, time_ms "
      "FROM places LEFT JOIN {} USING (player) WHERE round = $1 ORDER BY place",
      kIdentityColumns, kIdentities);
  std::vector<Participant> participants;
  for (const Row& row : database.query(kSelect, {round})) {
    const auto place = row.get<int>("place");
    const bool deleted = !row.get<std::optional<std::string>>("name");
    participants.push_back({.player = deleted ? Identity::blank(place) : read_identity(row),
                            .game = row.get<std::optional<GameId>>("game"),
                            .place = place,
                            .points = row.get<int>("points"),
                            .status = row.get<Status>("status"),
                            .time = row.get<Millis>("time_ms")});
  }
  return participants;
}

void vacate_places(Database& database, const PlayerId& player) {
  for (const RoundId& round : database.query_column<RoundId>(
           "UPDATE places SET player = NULL, game = NULL WHERE player = $1 RETURNING round", {player})) {
    delete_if_vacant(database, round);
  }
}

}  // namespace minewire::store
