#include "server/store/leaderboards.hpp"

#include "server/game/ranking.hpp"
#include "server/store/players.hpp"

namespace minewire::store {
namespace {

std::string period_key(Period period, Day day) {
  using namespace std::chrono;
  switch (period) {
    case Period::day: return to_date(day);
    case Period::week: return "week of " + to_date(day - (weekday(day) - Monday));
    default: return "all";
  }
}

Rows select_ratings(Database& database, std::string_view clause, const Values& parameters) {
  return database.query(
      fmt::format("SELECT {}, rating, deviation, volatility, races FROM ratings JOIN {} USING (player) {}",
                  kIdentityColumns, kIdentities, clause),
      parameters);
}

RatedPlayer read_rated(Row& row) {
  return {read_identity(row), {row.next<double>(), row.next<double>(), row.next<double>()}, row.next<int>()};
}

}  // namespace

std::string level_list(Level level, bool no_guess, bool bots) {
  return fmt::format("{}/{}{}", name_of(level), no_guess ? "no_guess" : "classic", bots ? "/bots" : "");
}

std::string daily_list(bool bots) {
  return bots ? "daily/bots" : "daily";
}

std::optional<std::string> list_of(const GameRecord& game) {
  if (why_unrankable(game)) return std::nullopt;
  const Terms& terms = game.terms;
  return terms.day ? daily_list(terms.bot) : level_list(*terms.spec.level(), terms.spec.no_guess, terms.bot);
}

void offer_best(Database& database, const Best& best) {
  for (const Period period : {Period::all, Period::week, Period::day}) {
    // Times on different daily boards are not comparable. One counts for its own day, even past midnight.
    if (best.daily_day && period != Period::day) continue;
    database.query(
        "INSERT INTO bests (player, list, period, time_ms, ended_at, game) VALUES ($1, $2, $3, $4, $5, $6) "
        "ON CONFLICT (player, list, period) DO UPDATE SET time_ms = $4, ended_at = $5, game = $6 "
        "WHERE $4 < bests.time_ms",
        {best.player, best.list, period_key(period, best.daily_day.value_or(day_of(best.ended_at))),
         best.time, best.ended_at, best.game});
  }
}

bool remove_entry(Database& database, const std::string& game) {
  Rows removed = database.query(
      "UPDATE games SET unranked = $2, blemish = $2 WHERE id = $1 AND unranked IS NULL "
      "RETURNING player, list",
      {game, Unranked::removed});
  if (removed.empty()) return false;
  const auto player = removed.front().next<std::string>();
  const auto list = removed.front().next<std::string>();
  database.query("DELETE FROM bests WHERE player = $1 AND game = $2", {player, game});
  for (Row& row : database.query("SELECT day, time_ms, ended_at, id FROM games "
                                 "WHERE player = $1 AND list = $2 AND unranked IS NULL ORDER BY ended_at",
                                 {player, list})) {
    offer_best(database, {player, list, row.next_or_null<Day>(), row.next<Millis>(), row.next<Instant>(),
                          row.next<std::string>()});
  }
  return true;
}

Paged<Entry> find_leaderboard(Database& database, const std::string& list, Period period, Day day,
                              Page page) {
  // The page is cut from the index first, so the rows before it cost no join.
  static const std::string kSelect = fmt::format(
      "SELECT {}, time_ms, ended_at, game, (SELECT bbbv FROM games WHERE id = game) "
      "FROM (SELECT player, time_ms, ended_at, game FROM bests WHERE list = $1 AND period = $2 "
      "      ORDER BY time_ms, ended_at, player LIMIT $3 OFFSET $4) AS page "
      "JOIN {} USING (player) ORDER BY time_ms, ended_at, player",
      kIdentityColumns, kIdentities);
  return read_page(database.query(kSelect, {list, period_key(period, day), Page::limit(), page.offset()}),
                   [](Row& row) {
                     return Entry{read_identity(row), row.next<Millis>(), row.next<Instant>(),
                                  row.next<std::string>(), row.next<int>()};
                   });
}

std::optional<DailyEntry> find_daily_entry(Database& database, const std::string& player, Day day) {
  Rows rows = database.query(
      "SELECT id, status, time_ms, CASE WHEN unranked IS NULL THEN ("
      "  SELECT COUNT(*) FROM bests WHERE list = games.list AND period = $3"
      "  AND (time_ms, ended_at, player) <= (games.time_ms, games.ended_at, games.player)) END "
      "FROM games WHERE player = $1 AND ended_at >= $2 AND day = $2",
      {player, day, period_key(Period::day, day)});
  if (rows.empty()) return std::nullopt;
  Row& row = rows.front();
  return DailyEntry{row.next<std::string>(), row.next<Status>(), row.next<Millis>(), row.next_or_null<int>()};
}

std::vector<RatingChange> rate_players(Database& database, const std::vector<std::string>& players) {
  std::vector<Rating> before;
  before.reserve(players.size());
  for (const std::string& player : players) {
    before.push_back(find_rating(database, player).value_or(RatedPlayer{}).rating);
  }
  const std::vector<Rating> after = rate_race(before);

  std::vector<RatingChange> changes;
  for (size_t i = 0; i < players.size(); ++i) {
    database.query(
        "INSERT INTO ratings (player, rating, deviation, volatility, races) VALUES ($1, $2, $3, $4, 1) "
        "ON CONFLICT (player) DO UPDATE "
        "SET rating = $2, deviation = $3, volatility = $4, races = ratings.races + 1",
        {players[i], after[i].value, after[i].deviation, after[i].volatility});
    changes.push_back({players[i], before[i].value, after[i].value});
  }
  return changes;
}

std::optional<RatedPlayer> find_rating(Database& database, const std::string& player) {
  Rows rows = select_ratings(database, "WHERE player = $1", {player});
  if (rows.empty()) return std::nullopt;
  return read_rated(rows.front());
}

Paged<RatedPlayer> find_ratings(Database& database, Page page) {
  return read_page(select_ratings(database, "ORDER BY rating DESC, player LIMIT $1 OFFSET $2",
                                  {Page::limit(), page.offset()}),
                   read_rated);
}

}  // namespace minewire::store
