#include "server/store/accounts.hpp"

#include "common/refusal.hpp"
#include "common/text.hpp"
#include "server/store/entries.hpp"

namespace minewire::store {

void add_token(Database& database, const PlayerId& player, const TokenHash& token) {
  database.query("INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT (hash) DO NOTHING",
                 {token, player});
}

void remove_token(Database& database, const TokenHash& token) {
  database.query("DELETE FROM tokens WHERE hash = $1", {token});
}

std::optional<PlayerId> find_token_owner(Database& database, const TokenHash& token) {
  return database.query_value<PlayerId>("SELECT player FROM tokens WHERE hash = $1", {token});
}

void make_account(Database& database, const PlayerId& player, const std::string& username,
                  const std::string& password_hash) {
  const auto refuse_taken = [&] {
    refuse(ErrorCode::username_taken, "the username {} is taken", excerpt(username));
  };
  if (find_credentials(database, username)) refuse_taken();
  if (!hold_password(database, player, std::nullopt)) {
    refuse(ErrorCode::not_allowed, Key{"has_account"}, "you have an account already");
  }
  try {
    database.query("UPDATE players SET name = $2, username = $3, password_hash = $4 WHERE id = $1",
                   {player, username, ascii_lower(username), password_hash});
  } catch (const Rejected&) {
    refuse_taken();  // just now, on another node
  }
  database.query("UPDATE games SET expires = 0 WHERE player = $1", {player});
  mark_account_entries(database, player);
}

void set_password(Database& database, const PlayerId& player, const std::string& password_hash) {
  database.query("UPDATE players SET password_hash = $2 WHERE id = $1", {player, password_hash});
}

std::optional<Credentials> find_credentials(Database& database, const std::string& username) {
  const Rows rows =
      database.query("SELECT id, password_hash FROM players WHERE username = $1 OR old_username = $1",
                     {ascii_lower(username)});
  if (rows.empty()) return std::nullopt;
  return Credentials{rows.front().get<PlayerId>("id"), rows.front().get<std::string>("password_hash")};
}

bool hold_password(Database& database, const PlayerId& player,
                   const std::optional<std::string>& password_hash) {
  const Rows held =
      database.query("UPDATE players SET bot = bot WHERE id = $1 RETURNING password_hash", {player});
  return !held.empty() && held.front().get<std::optional<std::string>>("password_hash") == password_hash;
}

}  // namespace minewire::store
