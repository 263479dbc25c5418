#pragma once

#include "server/race/room.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// Only a room's lobby is stored: a round that is cut off counts for nobody.
void save_room(Database& database, const Lobby& lobby);
void remove_room(Database& database, const std::string& code);
std::vector<Lobby> find_rooms(Database& database);

}  // namespace minewire::store
