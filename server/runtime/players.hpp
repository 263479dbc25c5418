#pragma once

#include "server/runtime/saver.hpp"
#include "server/runtime/session.hpp"

namespace minewire::runtime {

// Turns a stored player into one in memory. That plays their games again, so it is work for another thread.
PlayerPtr revive(store::StoredPlayer stored);

// The players in memory, and which session each one has. The rest are in the database.
class Players {
 public:
  Players(net::Loop& loop, Saver& saver);

  PlayerPtr create(const Identity& who, const store::TokenHash& token);

  // The player in memory wins over one from the database, who may be older.
  PlayerPtr adopt(const PlayerPtr& revived);

  // Null if there is none.
  PlayerPtr find(const PlayerId& id) const;
  PlayerPtr find(const store::TokenHash& token) const;
  Session* session_of(const PlayerId& id) const;
  size_t size() const { return by_id_.size(); }

  // Takes the player over from any other session, which is told and closed.
  void attach(Session& session, const PlayerPtr& player, const store::TokenHash& token);
  void detach(Session& session);
  void rename(const PlayerPtr& player, const Identity& who);

  // For tokens that the database no longer has. A session that uses one is signed out and closed.
  void revoke(const PlayerPtr& player, const std::function<bool(const store::TokenHash&)>& is_revoked);
  // Changes with every revocation, so that whoever looked a token up before it can look again.
  int64_t revocations() const { return revocations_; }

  // For a player who has been deleted, and for one who is now another node's.
  void erase(const PlayerId& id);
  void release(const PlayerId& id);

  // Frees those who have been away for a while and are safely stored, and does what else is due.
  void sweep();
  // Before the last save.
  void note_loose_ends();

  Topic<Session&> arrived;
  Topic<const PlayerId&> dropped;  // their connection is gone
  Topic<const Identity&> renamed;
  Topic<const PlayerId&> departed;  // signed out, banned, or gone to another node
  Topic<const PlayerId&> erased;
  Topic<const PlayerId&, const Table&> game_ended;  // by their move, or by their round

 private:
  void amend(const store::Amendment& amendment);
  void sign_out(Session& session);
  void forget(const PlayerPtr& player);
  bool calendar_was_set();

  net::Loop& loop_;
  Saver& saver_;
  std::unordered_map<PlayerId, PlayerPtr> by_id_;
  std::unordered_map<store::TokenHash, PlayerPtr> by_token_;
  int64_t revocations_ = 0;
  Now clocks_;  // when the two were last compared
  std::array<Subscription, 3> subscriptions_;
};

}  // namespace minewire::runtime
