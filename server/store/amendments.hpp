#pragma once

#include "server/store/accounts.hpp"
#include "server/store/players.hpp"

// Word to the running nodes that a player, whom any of them may have in memory, has been changed in the
// database. A node takes its word with every commit.
namespace minewire::store {

struct Amendment {
  Identity who;
  Permissions permissions;
  bool renamed = false;
  std::optional<TokenHash> revoked;
  std::optional<RuledWin> current_win;
};

// Each also brings the player's permissions, and the ruling on their current game, up to date.
void announce_decision(Database& database, const PlayerId& player);
void announce_name(Database& database, const PlayerId& player, const std::string& name);
void announce_revocation(Database& database, const PlayerId& player, const TokenHash& token);

std::vector<Amendment> take_amendments(Database& database, NodeId own);

}  // namespace minewire::store
