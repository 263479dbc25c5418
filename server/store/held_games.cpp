#include "server/store/held_games.hpp"

#include "common/invariant.hpp"
#include "server/store/game_rows.hpp"
#include "server/table/player_games.hpp"

namespace minewire::store {
namespace {

constexpr size_t kMostHeld = 1 + PlayerGames::kMaxAside;

std::string find_moves(Database& database, const PlayerId& player, const GameId& game) {
  std::string log;
  for (const Row& row :
       database.query("SELECT start, moves FROM held_moves WHERE player = $1 AND game = $2 ORDER BY start",
                      {player, game})) {
    const auto start = row.get<size_t>("start");
    const std::string moves = row.get<Blob>("moves").bytes;
    if (start > log.size()) break;  // the stretch before it was rejected
    log.replace(start, moves.size(), moves);
  }
  return log;
}

}  // namespace

void HeldGamesUpdate::set_games(const PlayerId& player, const std::vector<HeldGame>& games, Now now) {
  ensure(games.size() <= kMostHeld);
  players_.push_back({player});
  Values& kept = kept_.emplace_back(Values{player});
  for (const HeldGame& game : games) {
    kept.emplace_back(game.record.id);
    append_header(headers_.emplace_back(Values{player, game.aside}), game.record, now);
  }
  kept.resize(1 + kMostHeld, "");
}

void HeldGamesUpdate::add_stretch(const PlayerId& player, const Stretch& stretch) {
  stretches_.push_back({player, stretch.game, stretch.start, Blob{stretch.moves}});
}

void HeldGamesUpdate::run(Database& database) const {
  if (!stretches_.empty()) {
    database.query_each(
        "INSERT INTO held_moves (player, game, start, moves) VALUES ($1, $2, $3, $4) "
        "ON CONFLICT (player, game, start) DO UPDATE SET moves = excluded.moves "
        "WHERE length(excluded.moves) > length(held_moves.moves)",
        stretches_);
  }
  if (players_.empty()) return;
  static const std::string kKept = placeholders(2, 1 + kMostHeld);
  database.query_each("DELETE FROM current_games WHERE player = $1", players_);
  database.query_each("DELETE FROM held_games WHERE player = $1 AND id NOT IN (" + kKept + ")", kept_);
  database.query_each("DELETE FROM held_moves WHERE player = $1 AND game NOT IN (" + kKept + ")", kept_);
  if (headers_.empty()) return;
  static const std::string kUpsert = fmt::format(
      "INSERT INTO held_games (player, aside, {}) VALUES ({}) ON CONFLICT (player, id) DO UPDATE SET "
      "aside = excluded.aside, status = excluded.status, time_ms = excluded.time_ms, code = excluded.code, "
      "running_since = excluded.running_since, blemish = excluded.blemish, layout = excluded.layout, "
      "grade = excluded.grade",
      kHeaderColumns, placeholders(1, headers_.front().size()));
  database.query_each(kUpsert, headers_);
}

std::optional<RuledWin> find_current_win(Database& database, const PlayerId& player) {
  const Rows rows = database.query(
      "SELECT id, blemish FROM games WHERE status = 'won' "
      "AND id = (SELECT MAX(id) FROM held_games WHERE player = $1 AND aside = 0)",
      {player});
  if (rows.empty()) return std::nullopt;
  return RuledWin{rows.front().get<GameId>("id"), rows.front().get<std::optional<Unranked>>("blemish")};
}

std::vector<HeldGame> find_held_games(Database& database, const PlayerId& player, Now now) {
  static const std::string kOld =
      fmt::format("SELECT moves, {} FROM current_games WHERE player = $1", kHeaderColumns);
  static const std::string kHeld = fmt::format(
      "SELECT aside, {} FROM held_games WHERE player = $1 ORDER BY aside = 0, aside", kHeaderColumns);

  std::vector<HeldGame> games;
  for (const Row& row : database.query(kOld, {player})) {
    games.push_back({.record = read_record(row, row.get<Blob>("moves").bytes, now), .old_format = true});
  }
  const bool has_current = !games.empty();
  for (const Row& row : database.query(kHeld, {player})) {
    const auto aside = row.get<int>("aside");
    if (has_current && aside == 0) continue;
    games.push_back({read_record(row, find_moves(database, player, row.get<GameId>("id")), now), aside});
  }
  if (games.empty() || games.back().record.status != Status::won) return games;
  if (const auto win = find_current_win(database, player); win && win->game == games.back().record.id) {
    games.back().record.spoiled_by = win->reason;
  }
  return games;
}

}  // namespace minewire::store
