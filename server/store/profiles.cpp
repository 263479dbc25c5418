#include "server/store/profiles.hpp"

#include "server/store/players.hpp"

namespace minewire::store {
namespace {

Tally read_tally(const Row& row) {
  return {row.get<int>("played"), row.get<int>("won"), row.get<int>("streak"), row.get<int>("best_streak")};
}

}  // namespace

Tally find_tally(Database& database, const PlayerId& player, const ListName& list) {
  const Rows rows = database.query(
      "SELECT played, won, streak, best_streak FROM tallies WHERE player = $1 AND list = $2", {player, list});
  return rows.empty() ? Tally{} : read_tally(rows.front());
}

void save_tally(Database& database, const PlayerId& player, const ListName& list, const Tally& tally) {
  database.query(
      "INSERT INTO tallies (player, list, played, won, streak, best_streak) VALUES ($1, $2, $3, $4, $5, $6) "
      "ON CONFLICT (player, list) DO UPDATE SET played = $3, won = $4, streak = $5, best_streak = $6",
      {player, list, tally.played, tally.won, tally.streak, tally.best_streak});
}

void count_game(Database& database, const PlayerId& player, const ListName& list, bool won) {
  Tally tally = find_tally(database, player, list);
  tally.count(won);
  save_tally(database, player, list, tally);
}

std::optional<Profile> find_profile(Database& database, const PlayerId& player) {
  const std::optional<Identity> who = find_identity(database, player);
  if (!who) return std::nullopt;
  Profile profile{*who, find_rating(database, player)};
  for (const Row& row : database.query(
           "SELECT t.list AS list, played, won, streak, best_streak, time_ms, game FROM tallies AS t "
           "LEFT JOIN bests AS b ON b.player = t.player AND b.list = t.list AND period = 'all' "
           "WHERE t.player = $1 ORDER BY t.list",
           {player})) {
    profile.lists.push_back({row.get<ListName>("list"), read_tally(row),
                             row.get<std::optional<Millis>>("time_ms"),
                             row.get<std::optional<GameId>>("game")});
  }
  return profile;
}

}  // namespace minewire::store
