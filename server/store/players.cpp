#include "server/store/players.hpp"

#include "common/text.hpp"
#include "server/store/games.hpp"

namespace minewire::store {

Identity read_identity(Row& row) {
  return {row.next<std::string>(), row.next<std::string>(), row.next_or_null<std::string>().has_value(),
          row.next<bool>()};
}

std::optional<Identity> find_identity(Database& database, const std::string& player) {
  Rows rows = database.query("SELECT id, name, username, bot FROM players WHERE id = $1", {player});
  if (rows.empty()) return std::nullopt;
  return read_identity(rows.front());
}

void add_player(Database& database, const Identity& who, NodeId own, Instant now) {
  database.query(
      "INSERT INTO players (id, name, bot, seen_at, node) VALUES ($1, $2, $3, $4, $5) "
      "ON CONFLICT (id) DO NOTHING",
      {who.id, who.name, who.bot, now, own});
}

std::vector<std::string> save_players(Database& database, const std::map<std::string, PlayerState>& players,
                                      NodeId own, Instant now) {
  constexpr size_t kAtOnce = 200;
  // A state that was taken just before its player registered must not undo the username.
  constexpr std::string_view kUpdate =
      "UPDATE players SET name = CASE WHEN username IS NULL THEN $2 ELSE name END, bot = $3, seen_at = $4, "
      "daily_day = $5 WHERE id = $1 AND node = $6 RETURNING id";
  std::vector<std::string> skipped;
  for (auto next = players.begin(); next != players.end();) {
    std::vector<Values> updates;
    for (auto ahead = next; ahead != players.end() && updates.size() < kAtOnce; ++ahead) {
      const auto& [id, player] = *ahead;
      updates.push_back({id, player.identity.name, player.identity.bot, now, player.daily_day, own});
    }
    std::vector<CurrentGame> games;
    for (const Rows& updated : database.query_each(kUpdate, updates)) {
      const auto& [id, player] = *next++;
      updated.empty() ? skipped.push_back(id) : games.push_back({id, player.game});
    }
    save_current_games(database, games);
  }
  return skipped;
}

std::optional<PlayerState> find_player(Database& database, const std::string& id) {
  Rows rows = database.query("SELECT id, name, username, bot, daily_day FROM players WHERE id = $1", {id});
  if (rows.empty()) return std::nullopt;
  return PlayerState{read_identity(rows.front()), rows.front().next_or_null<Day>(),
                     find_current_game(database, id)};
}

void add_token(Database& database, const std::string& player, const std::string& hash) {
  database.query("INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT (hash) DO NOTHING",
                 {hash, player});
}

void remove_token(Database& database, const std::string& hash) {
  database.query("DELETE FROM tokens WHERE hash = $1", {hash});
}

void remove_other_tokens(Database& database, const std::string& player, const std::string& kept_hash) {
  database.query("DELETE FROM tokens WHERE player = $1 AND hash <> $2", {player, kept_hash});
}

std::optional<std::string> find_token_owner(Database& database, const std::string& hash) {
  return database.query_value<std::string>("SELECT player FROM tokens WHERE hash = $1", {hash});
}

void make_account(Database& database, const std::string& player, const std::string& username,
                  const std::string& password_hash) {
  if (find_credentials(database, username)) {
    refuse(ErrorCode::username_taken, "the username {} is taken", excerpt(username));
  }
  const Rows updated = database.query(
      "UPDATE players SET name = $2, username = $3, password_hash = $4 WHERE id = $1 RETURNING id",
      {player, username, ascii_lower(username), password_hash});
  if (updated.empty()) throw StorageError("the player has not been stored");
  database.query("UPDATE games SET expires = 0 WHERE player = $1", {player});
}

void set_password(Database& database, const std::string& player, const std::string& password_hash) {
  database.query("UPDATE players SET password_hash = $2 WHERE id = $1", {player, password_hash});
}

std::optional<Credentials> find_credentials(Database& database, const std::string& username) {
  Rows rows =
      database.query("SELECT id, password_hash FROM players WHERE username = $1", {ascii_lower(username)});
  if (rows.empty()) return std::nullopt;
  return Credentials{rows.front().next<std::string>(), rows.front().next<std::string>()};
}

bool delete_player(Database& database, const std::string& player) {
  for (const std::string_view table : {"tokens", "current_games", "games", "bests", "tallies", "ratings"}) {
    database.query(fmt::format("DELETE FROM {} WHERE player = $1", table), {player});
  }
  return !database.query("DELETE FROM players WHERE id = $1 RETURNING id", {player}).empty();
}

}  // namespace minewire::store
