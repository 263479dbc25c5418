#include "server/store/players.hpp"

#include "common/refusal.hpp"
#include "server/store/crews.hpp"
#include "server/store/events.hpp"
#include "server/store/learning.hpp"
#include "server/store/moderation.hpp"
#include "server/store/pointers.hpp"
#include "server/store/rounds.hpp"

namespace minewire::store {
namespace {

constexpr std::string_view kPermissionColumns = "moderator, banned, name_locked, muted_until";

Permissions read_permissions(const Row& row) {
  return {row.get<bool>("moderator"), row.get<bool>("banned"), row.get<bool>("name_locked"),
          row.get<std::optional<Moment>>("muted_until")};
}

}  // namespace

Identity read_identity(const Row& row) {
  return {.id = row.get<PlayerId>("player"),
          .name = row.get<std::string>("name"),
          .account = row.get<std::optional<std::string>>("username").has_value(),
          .bot = row.get<bool>("is_bot")};
}

std::optional<Identity> find_identity(Database& database, const PlayerId& player) {
  const Rows rows = database.query(
      "SELECT id AS player, name, username, bot AS is_bot FROM players WHERE id = $1", {player});
  if (rows.empty()) return std::nullopt;
  return read_identity(rows.front());
}

void Permissions::check_not_banned() const {
  if (banned) refuse(ErrorCode::banned, "a moderator has banned this player");
}

Permissions find_permissions(Database& database, const PlayerId& player) {
  const Rows rows =
      database.query(fmt::format("SELECT {} FROM players WHERE id = $1", kPermissionColumns), {player});
  return rows.empty() ? Permissions{} : read_permissions(rows.front());
}

std::optional<StoredPlayer> find_player(Database& database, const PlayerId& player, Now now) {
  static const std::string kSelect = fmt::format(
      "SELECT id AS player, name, username, bot AS is_bot, daily_day, {} FROM players WHERE id = $1",
      kPermissionColumns);
  const Rows rows = database.query(kSelect, {player});
  if (rows.empty()) return std::nullopt;
  return StoredPlayer{read_identity(rows.front()), rows.front().get<std::optional<Day>>("daily_day"),
                      find_held_games(database, player, now), read_permissions(rows.front())};
}

void add_player(Database& database, const Identity& who, NodeId own, Moment now) {
  database.query(
      "INSERT INTO players (id, name, bot, seen_at, node) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT (id) DO NOTHING",
      {who.id, who.name, who.bot, now, own});
}

std::vector<PlayerId> save_players(Database& database, std::span<const PlayerChange* const> changes,
                                   NodeId own, Now now) {
  // A state that was taken just before its player registered, or was renamed, must not undo that.
  // The + 0 keeps PostgreSQL off the index of nodes: it takes a new node for one with few players, and
  // would go through them all for each update.
  constexpr std::string_view kUpdate =
      "UPDATE players SET name = CASE WHEN username IS NULL AND name_locked = 0 THEN $2 ELSE name END, "
      "bot = $3, seen_at = $4, daily_day = $5 WHERE id = $1 AND node + 0 = $6 RETURNING id";
  std::vector<Values> updates;
  for (const PlayerChange* change : changes) {
    updates.push_back(
        {change->who.id, change->who.name, change->who.bot, now.moment, change->daily_day, own});
  }
  const std::vector<Rows> updated = database.query_each(kUpdate, updates);

  std::vector<PlayerId> skipped;
  HeldGamesUpdate games;
  for (size_t i = 0; i < changes.size(); ++i) {
    const PlayerId& player = changes[i]->who.id;
    if (updated[i].empty()) {
      skipped.push_back(player);
      continue;
    }
    if (changes[i]->games) games.set_games(player, *changes[i]->games, now);
    for (const Stretch& stretch : changes[i]->stretches) games.add_stretch(player, stretch);
  }
  games.run(database);
  return skipped;
}

bool delete_player(Database& database, const PlayerId& player) {
  // First, so that its lock keeps a node from storing more for them meanwhile.
  if (database.query("DELETE FROM players WHERE id = $1 RETURNING id", {player}).empty()) return false;
  leave_crews(database, player);
  delete_pointers(database, player);
  database.query("DELETE FROM held_results WHERE (SELECT player FROM games WHERE id = game) = $1", {player});
  for (const std::string_view table : {"tokens", "current_games", "held_games", "held_moves", "games",
                                       "bests", "entries", "tallies", "ratings", "rated_rounds"}) {
    database.query(fmt::format("DELETE FROM {} WHERE player = $1", table), {player});
  }
  delete_learning(database, player);
  vacate_places(database, player);
  vacate_event_entries(database, player);
  erase_cases(database, player);
  return true;
}

void announce_deletion(Database& database, const PlayerId& player, std::optional<NodeId> own) {
  for (const NodeId node : database.query_column<NodeId>("SELECT id FROM nodes")) {
    if (node != own) database.query("INSERT INTO deletions (node, player) VALUES ($1, $2)", {node, player});
  }
}

std::vector<PlayerId> take_deletions(Database& database, NodeId own) {
  return database.query_column<PlayerId>("DELETE FROM deletions WHERE node = $1 RETURNING player", {own});
}

}  // namespace minewire::store
