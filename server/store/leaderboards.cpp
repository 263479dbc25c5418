#include "server/store/leaderboards.hpp"

#include "server/store/players.hpp"

namespace minewire::store {

void offer_best(Database& database, const Best& best, const std::vector<std::string>& periods) {
  std::vector<Values> offers;
  offers.reserve(periods.size());
  for (const std::string& period : periods) {
    offers.push_back({best.player, best.list, period, best.time, best.ended_at, best.game});
  }
  database.query_each(
      "INSERT INTO bests (player, list, period, time_ms, ended_at, game) VALUES ($1, $2, $3, $4, $5, $6) "
      "ON CONFLICT (player, list, period) DO UPDATE SET time_ms = $4, ended_at = $5, game = $6 "
      "WHERE $4 < bests.time_ms",
      offers);
}

void rebuild_entries(Database& database, const PlayerId& player) {
  database.query("DELETE FROM bests WHERE player = $1", {player});
  for (const Row& row : database.query(
           "SELECT list, day, time_ms, ended_at, id FROM games WHERE player = $1 AND unranked IS NULL "
           "AND (SELECT banned FROM players WHERE id = $1) = 0 ORDER BY ended_at",
           {player})) {
    const auto ended_at = row.get<Moment>("ended_at");
    offer_best(
        database,
        {player, row.get<ListName>("list"), row.get<Millis>("time_ms"), ended_at, row.get<GameId>("id")},
        periods_of(row.get<std::optional<Day>>("day"), ended_at));
  }
}

bool remove_entry(Database& database, const GameId& game) {
  const auto player = database.query_value<PlayerId>(
      "UPDATE games SET unranked = $2, blemish = $2 WHERE id = $1 AND unranked IS NULL RETURNING player",
      {game, Unranked::removed});
  if (player) rebuild_entries(database, *player);
  return player.has_value();
}

Paged<Entry> find_leaderboard(Database& database, const ListName& list, Period period, Day day, Page page) {
  // The page is cut from the index first, so the rows before it cost no join.
  static const std::string kSelect = fmt::format(
      "SELECT {}, time_ms, ended_at, game, (SELECT bbbv FROM games WHERE id = game) AS bbbv "
      "FROM (SELECT player, time_ms, ended_at, game FROM bests WHERE list = $1 AND period = $2 "
      "      ORDER BY time_ms, ended_at, player LIMIT $3 OFFSET $4) AS page "
      "JOIN {} USING (player) ORDER BY time_ms, ended_at, player",
      kIdentityColumns, kIdentities);
  return read_page(database.query(kSelect, {list, period_name(period, day), Page::limit(), page.offset()}),
                   [](const Row& row) {
                     return Entry{read_identity(row), row.get<Millis>("time_ms"), row.get<Moment>("ended_at"),
                                  row.get<GameId>("game"), row.get<int>("bbbv")};
                   });
}

std::optional<DailyEntry> find_daily_entry(Database& database, const PlayerId& player, Day day) {
  const Rows rows = database.query(
      "SELECT id, status, time_ms, CASE WHEN unranked IS NULL THEN ("
      "  SELECT COUNT(*) FROM bests WHERE list = games.list AND period = $3"
      "  AND (time_ms, ended_at, player) <= (games.time_ms, games.ended_at, games.player)) END AS place "
      "FROM games WHERE player = $1 AND ended_at >= $2 AND day = $2",
      {player, day, period_name(Period::day, day)});
  if (rows.empty()) return std::nullopt;
  const Row& row = rows.front();
  return DailyEntry{row.get<GameId>("id"), row.get<Status>("status"), row.get<Millis>("time_ms"),
                    row.get<std::optional<int>>("place")};
}

}  // namespace minewire::store
