#pragma once

#include <map>

#include "common/identity.hpp"
#include "server/game/record.hpp"
#include "server/store/nodes.hpp"

namespace minewire::store {

// To learn who a row's player is: JOIN kIdentities USING (player), SELECT kIdentityColumns, read_identity().
inline constexpr std::string_view kIdentities =
    "(SELECT id AS player, name, username, bot AS is_bot FROM players) AS identities";
inline constexpr std::string_view kIdentityColumns = "player, name, username, is_bot";
Identity read_identity(Row& row);

std::optional<Identity> find_identity(Database& database, const std::string& player);

// All of a player that the server keeps in memory.
struct PlayerState {
  Identity identity;
  std::optional<Day> daily_day;  // of the last daily board that they started
  std::optional<GameRecord> game;
};

// Does nothing for a player who exists.
void add_player(Database& database, const Identity& who, NodeId own, Instant now);

// Skips those who have been deleted or are not this node's, and gives their ids.
std::vector<std::string> save_players(Database& database, const std::map<std::string, PlayerState>& players,
                                      NodeId own, Instant now);
std::optional<PlayerState> find_player(Database& database, const std::string& id);

// Only a token's hash is ever stored.
void add_token(Database& database, const std::string& player, const std::string& hash);
void remove_token(Database& database, const std::string& hash);
void remove_other_tokens(Database& database, const std::string& player, const std::string& kept_hash);
std::optional<std::string> find_token_owner(Database& database, const std::string& hash);

struct Credentials {
  std::string player;
  std::string password_hash;
};

// Usernames are compared without regard to case. One that is taken is refused.
void make_account(Database& database, const std::string& player, const std::string& username,
                  const std::string& password_hash);
void set_password(Database& database, const std::string& player, const std::string& password_hash);
std::optional<Credentials> find_credentials(Database& database, const std::string& username);

// With their games, records and rating. False if there is no such player.
bool delete_player(Database& database, const std::string& player);

}  // namespace minewire::store
