#include "server/store/rulings.hpp"

#include "common/json/read.hpp"
#include "common/json/write.hpp"
#include "server/store/amendments.hpp"
#include "server/store/leaderboards.hpp"
#include "server/store/players.hpp"

namespace minewire::store {
namespace {

std::optional<Unranked> reason_for(Ruling ruling) {
  if (ruling == Ruling::ranked) return std::nullopt;
  return ruling == Ruling::held ? Unranked::held : Unranked::removed;
}

std::vector<Signal> read_signals(const std::optional<std::string>& text) {
  if (!text) return {};
  return json::read<std::vector<Signal>>(json::Value::parse(*text), json::Reading::lenient);
}

}  // namespace

std::optional<Ruling> set_ruling(Database& database, const GameId& game, Ruling ruling) {
  // A guest's game that has been ruled on is kept, as a ranked one is. The update also makes a second
  // moderator wait.
  const Rows rows = database.query(
      "UPDATE games SET expires = 0 WHERE id = $1 AND (unranked IS NULL OR unranked IN ($2, $3)) "
      "RETURNING player, unranked",
      {game, Unranked::held, Unranked::removed});
  if (rows.empty()) return std::nullopt;
  database.query("UPDATE games SET unranked = $2, blemish = $2 WHERE id = $1", {game, reason_for(ruling)});
  database.query("DELETE FROM held_results WHERE game = $1", {game});
  if (ruling == Ruling::held) database.query("INSERT INTO held_results VALUES ($1)", {game});
  const auto player = rows.front().get<PlayerId>("player");
  rebuild_entries(database, player);
  announce_decision(database, player);

  const auto before = rows.front().get<std::optional<Unranked>>("unranked");
  if (!before) return Ruling::ranked;
  return before == Unranked::held ? Ruling::held : Ruling::removed;
}

bool is_held(Database& database, const GameId& game) {
  return database.query_value<Unranked>("SELECT unranked FROM games WHERE id = $1", {game}) == Unranked::held;
}

void hold_result(Database& database, const GameId& game, const std::vector<Signal>& signals) {
  const Rows held = database.query(
      "UPDATE games SET unranked = $2, blemish = $2, signals = $3, expires = 0 "
      "WHERE id = $1 AND signals IS NULL AND (unranked IS NULL OR unranked = $2) RETURNING id",
      {game, Unranked::held, json::write(signals)});
  if (!held.empty()) database.query("INSERT INTO held_results VALUES ($1) ON CONFLICT DO NOTHING", {game});
}

Paged<HeldResult> find_held_results(Database& database, Page page) {
  static const std::string kSelect = fmt::format(
      "SELECT {}, id, list, day, ended_at, time_ms, signals FROM games JOIN {} USING (player) "
      "WHERE id IN (SELECT game FROM held_results) AND unranked = 'held' AND banned = 0 "
      "ORDER BY ended_at, id LIMIT $1 OFFSET $2",
      kIdentityColumns, kIdentities);
  return read_page(database.query(kSelect, {Page::limit(), page.offset()}), [](const Row& row) {
    return HeldResult{.player = read_identity(row),
                      .game = row.get<GameId>("id"),
                      .list = row.get<ListName>("list"),
                      .day = row.get<std::optional<Day>>("day"),
                      .ended_at = row.get<Moment>("ended_at"),
                      .time = row.get<Millis>("time_ms"),
                      .signals = read_signals(row.get<std::optional<std::string>>("signals"))};
  });
}

std::vector<PlayerId> find_listed_players(Database& database) {
  return database.query_column<PlayerId>("SELECT DISTINCT player FROM bests");
}

std::vector<GameId> find_unquestioned_wins(Database& database, const PlayerId& player) {
  return database.query_column<GameId>(
      "SELECT id FROM games WHERE player = $1 AND unranked IS NULL AND signals IS NULL AND bot = 0 ORDER BY "
      "ended_at",
      {player});
}

}  // namespace minewire::store
