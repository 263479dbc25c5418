#include "server/store/profiles.hpp"

#include "server/store/players.hpp"

namespace minewire::store {

void count_game(Database& database, const std::string& player, const std::string& list, bool won) {
  database.query(
      "INSERT INTO tallies (player, list, played, won, streak, best_streak) VALUES ($1, $2, 1, $3, $3, $3) "
      "ON CONFLICT (player, list) DO UPDATE SET played = tallies.played + 1, won = tallies.won + $3, "
      "streak = (tallies.streak + 1) * $3, "
      "best_streak = tallies.best_streak + CASE WHEN tallies.streak = tallies.best_streak THEN $3 ELSE 0 END",
      {player, list, won});
}

std::optional<Profile> find_profile(Database& database, const std::string& player) {
  const std::optional<Identity> who = find_identity(database, player);
  if (!who) return std::nullopt;
  Profile profile{*who, find_rating(database, player)};
  for (Row& row :
       database.query("SELECT t.list, played, won, streak, best_streak, time_ms, game FROM tallies AS t "
                      "LEFT JOIN bests AS b ON b.player = t.player AND b.list = t.list AND period = 'all' "
                      "WHERE t.player = $1 ORDER BY t.list",
                      {player})) {
    profile.tallies.push_back({row.next<std::string>(), row.next<int>(), row.next<int>(), row.next<int>(),
                               row.next<int>(), row.next_or_null<Millis>(), row.next_or_null<std::string>()});
  }
  return profile;
}

Paged<GameSummary> find_history(Database& database, const std::string& player,
                                const std::optional<std::string>& list, Page page) {
  Values parameters{player, Page::limit(), page.offset()};
  if (list) parameters.emplace_back(*list);
  const std::string select = fmt::format(
      "SELECT id, kind, width, height, mines, first_click, no_guess, day, ended_at, status, time_ms, "
      "unranked, bbbv, solved_bbbv, clicks, race, place FROM games WHERE player = $1 {} "
      "ORDER BY ended_at DESC LIMIT $2 OFFSET $3",
      list ? "AND list = $4 AND status = 'won'" : "");
  return read_page(database.query(select, parameters), [](Row& row) {
    return GameSummary{
        .id = row.next<std::string>(),
        .kind = row.next<GameKind>(),
        .spec = {{row.next<int>(), row.next<int>()},
                 row.next<int>(),
                 row.next<FirstClick>(),
                 row.next<bool>()},
        .day = row.next_or_null<Day>(),
        .ended_at = row.next<Instant>(),
        .status = row.next<Status>(),
        .time = row.next<Millis>(),
        .unranked = row.next_or_null<Unranked>(),
        .bbbv = row.next<int>(),
        .solved_bbbv = row.next<int>(),
        .clicks = row.next<int>(),
        .race = row.next_or_null<std::string>(),
        .place = row.next_or_null<int>(),
    };
  });
}

Paged<PlayedGame> find_played_games(Database& database, const std::string& player, Page page) {
  constexpr int kMaxCellsOrClicks = 2'500;
  const auto [summaries, more] = find_history(database, player, std::nullopt, page);
  Paged<PlayedGame> games{.more = more};
  for (const GameSummary& game : summaries) {
    const bool small = std::max(game.spec.size.cells(), game.clicks) <= kMaxCellsOrClicks;
    games.items.push_back({game, small ? find_game(database, game.id) : std::nullopt});
  }
  return games;
}

}  // namespace minewire::store
