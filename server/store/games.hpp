#pragma once

#include "server/records/finish.hpp"
#include "server/store/database.hpp"

// Finished games.
namespace minewire::store {

struct RoundPlace {
  RoundId round;
  int place = 0;
};

// From a row of `games`.
std::optional<RoundPlace> read_place(const Row& row);

// Adds a game to its player's history, tallies and bests, unless it is there already. False if the player is
// not there.
bool add_game(Database& database, const Finish& game, const std::optional<RoundPlace>& place = std::nullopt);

struct StoredGame {
  Identity player;
  Moment ended_at;
  std::optional<RoundPlace> place;
  GameRecord record;
  std::vector<Identity> crew;  // of a co-op game, by seat
};

std::optional<StoredGame> find_game(Database& database, const GameId& id);

}  // namespace minewire::store
