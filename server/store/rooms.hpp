#pragma once

#include "server/room/lobby.hpp"
#include "server/store/database.hpp"
#include "server/store/node_id.hpp"

namespace minewire::store {

// A round is stored only when it has finished: one that is cut off counts for nobody.
struct StoredRoom {
  Lobby lobby;
  Phase phase = Phase::lobby;
};

void save_room(Database& database, const StoredRoom& room, NodeId own);
void remove_room(Database& database, const RoomCode& code, NodeId own);

// From the columns `code`, `lobby` and `phase`.
StoredRoom read_room(const Row& row);

std::optional<StoredRoom> find_room(Database& database, const RoomCode& code);

// Those that can be joined come first. Each has a host.
Paged<StoredRoom> find_public_rooms(Database& database, Page page);

}  // namespace minewire::store
