#pragma once

#include "server/game/record.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// A player's latest games that show how they read a board: those of an ordinary size and length, on a board
// that was new to them, with no help. Today's daily board is left out, since it is still secret.
std::vector<GameRecord> find_unaided_games(Database& database, const PlayerId& player, Day today);

}  // namespace minewire::store
