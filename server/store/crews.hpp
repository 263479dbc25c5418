#pragma once

#include "server/records/finish.hpp"
#include "server/store/held_games.hpp"

// Co-op games: who played a finished one, and the room's hold on one that is under way.
namespace minewire::store {

// Does nothing if it is there already, or all its players have been deleted.
void add_joint_game(Database& database, const FinishedTogether& game);

// By seat, with a blank for each who has been deleted.
std::vector<Identity> find_crew(Database& database, const GameId& game);

// Before a player's games are deleted: leaves those that they shared to the others.
void leave_crews(Database& database, const PlayerId& player);

// Spares the games that are due to expire but have an account holder in their crew.
void keep_games_of_accounts(Database& database, Moment cutoff);

// A room holds its game as a player does, under this name.
inline PlayerId holder_of(const RoomCode& room) {
  return {"room " + room.text};
}

}  // namespace minewire::store
