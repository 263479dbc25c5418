#pragma once

#include <unordered_map>

#include "server/app/keeper.hpp"
#include "server/app/session.hpp"

namespace minewire::app {

// The players in memory, and which session each one has. The rest are in the database.
class Players {
 public:
  Players(net::Loop& loop, Keeper& keeper) : loop_(loop), keeper_(keeper) {}

  PlayerPtr create(const Identity& who, const std::string& token_hash);

  // The player in memory wins over a stored state, which may be older.
  PlayerPtr adopt(store::PlayerState stored);

  PlayerPtr find(const std::string& id) const;
  PlayerPtr find_by_token(const std::string& token_hash) const;
  size_t size() const { return by_id_.size(); }

  // Takes the player over from any other session, which is told and closed.
  void attach(Session& session, const PlayerPtr& player, const std::string& token_hash);
  void detach(Session& session);

  void revoke(const std::string& token_hash);
  void forget(const PlayerPtr& player);

  // Frees those who have been away for a while and are safely stored.
  void sweep();

 private:
  net::Loop& loop_;
  Keeper& keeper_;
  std::unordered_map<std::string, PlayerPtr> by_id_;
  std::unordered_map<std::string, PlayerPtr> by_token_;
};

}  // namespace minewire::app
