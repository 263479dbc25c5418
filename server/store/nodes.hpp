#pragma once

#include "server/store/rooms.hpp"

// Which server owns which players and rooms. A node holds its lease for as long as its row exists, and
// renews it by counting up its beat in every transaction that it writes.
namespace minewire::store {

struct Node {
  NodeId id = kLoneNode;
  std::string url;
  int64_t beat = 0;
};

// Another node has taken over from this one.
class Fenced : public StorageError {
  using StorageError::StorageError;
};

// Without a URL it is the lone node; if that never left, it crashed.
NodeId join_nodes(Database& database, const std::optional<std::string>& url);

// Comes first in a transaction. The lock that it takes keeps anyone from ending the lease until the commit,
// and after the lease has ended it throws Fenced.
void renew_lease(Database& database, NodeId own);

// Leaves its games whole in their tables, and its rooms free to be adopted.
void leave_nodes(Database& database, NodeId own);

// Ends the lease of a node, unless it has beaten again. Its games may have lost moves, and are unranked.
bool evict_node(Database& database, const Node& silent);

// Notes how many abandoned games the node has reported. False if it had got that far already.
bool mark_abandoned(Database& database, NodeId own, int64_t count);

// Oldest first.
std::vector<Node> find_nodes(Database& database);

// Makes the player this node's, unless a living other node has them, which is then returned.
std::optional<Node> claim_player(Database& database, const PlayerId& player, NodeId own);
void hand_over_player(Database& database, const PlayerId& player, NodeId from, NodeId to);

// Takes the rooms of nodes that are gone, with their members. Those of quick match go only to the oldest
// node, where everyone waits.
std::vector<Lobby> adopt_rooms(Database& database, NodeId own);
void release_room(Database& database, const RoomCode& code, NodeId own);
std::optional<Node> find_room_node(Database& database, const RoomCode& code);
std::optional<Node> find_event_node(Database& database, const EventId& event);

}  // namespace minewire::store
