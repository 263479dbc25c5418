#pragma once

#include "server/store/nodes.hpp"

namespace minewire::store {

// A round is not stored: one that is cut off counts for nobody.
struct StoredRoom {
  Lobby lobby;
  Phase phase = Phase::lobby;
};

void save_room(Database& database, const StoredRoom& room, NodeId own);
void remove_room(Database& database, const std::string& code, NodeId own);

// From the columns `code` and `lobby`.
Lobby read_lobby(Row& row);

std::optional<StoredRoom> find_room(Database& database, const std::string& code);

// Those that can be joined come first.
Paged<StoredRoom> find_public_rooms(Database& database, Page page);

}  // namespace minewire::store
