#pragma once

#include "common/ids.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// Only a token's hash is ever stored.
using TokenHash = Id<struct TokenHashKind>;

void add_token(Database& database, const PlayerId& player, const TokenHash& token);
void remove_token(Database& database, const TokenHash& token);
std::optional<PlayerId> find_token_owner(Database& database, const TokenHash& token);

struct Credentials {
  PlayerId player;
  std::string password_hash;
};

// Usernames are compared without regard to case. One that is taken is refused, and so is a second account.
void make_account(Database& database, const PlayerId& player, const std::string& username,
                  const std::string& password_hash);
void set_password(Database& database, const PlayerId& player, const std::string& password_hash);
std::optional<Credentials> find_credentials(Database& database, const std::string& username);

// A password takes a while to check, and may be changed meanwhile. This is true if the player's is still the
// one that was checked, or they still have none, and then keeps it so until the transaction ends.
bool hold_password(Database& database, const PlayerId& player,
                   const std::optional<std::string>& password_hash);

}  // namespace minewire::store
