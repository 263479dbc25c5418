#pragma once

#include <span>

#include "common/identity.hpp"
#include "server/store/held_games.hpp"
#include "server/store/node_id.hpp"

namespace minewire::store {

// To learn who a row's player is: JOIN kIdentities USING (player), SELECT kIdentityColumns, read_identity().
inline constexpr std::string_view kIdentities =
    "(SELECT id AS player, name, username, bot AS is_bot, banned FROM players) AS identities";
inline constexpr std::string_view kIdentityColumns = "player, name, username, is_bot";
Identity read_identity(const Row& row);

std::optional<Identity> find_identity(Database& database, const PlayerId& player);

// What the operator and the moderators have decided about a player.
struct Permissions {
  bool moderator = false;
  bool banned = false;
  bool name_locked = false;  // a guest keeps the name that a moderator gave them
  std::optional<Moment> muted_until;

  bool is_muted(Moment now) const { return muted_until > now; }
  // Refuses as banned.
  void check_not_banned() const;
};

// One who does not exist has the ordinary ones.
Permissions find_permissions(Database& database, const PlayerId& player);

// All of a player that the server keeps in memory.
struct StoredPlayer {
  Identity who;
  std::optional<Day> daily_day;  // of the last daily board that they began
  std::vector<HeldGame> games;
  Permissions permissions;
};

std::optional<StoredPlayer> find_player(Database& database, const PlayerId& player, Now now);

struct PlayerChange {
  Identity who;
  std::optional<Day> daily_day;
  std::optional<std::vector<HeldGame>> games;  // all of them, if more than their moves has changed
  std::vector<Stretch> stretches;
};

// Does nothing for a player who exists.
void add_player(Database& database, const Identity& who, NodeId own, Moment now);

// Takes a few hundred at most. Skips those who have been deleted or are not this node's, and gives their ids.
std::vector<PlayerId> save_players(Database& database, std::span<const PlayerChange* const> changes,
                                   NodeId own, Now now);

// With their games, records and rating; their places in rounds stay, without them. False if there is no such
// player.
bool delete_player(Database& database, const PlayerId& player);

// Leaves word of a deletion for each running node but `own`, which may have the player in memory or in a
// room.
void announce_deletion(Database& database, const PlayerId& player, std::optional<NodeId> own);
std::vector<PlayerId> take_deletions(Database& database, NodeId own);

}  // namespace minewire::store
