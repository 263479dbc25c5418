#pragma once

#include "server/records/finish.hpp"
#include "server/records/rating.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// Stores a round with its games, and rates it, unless it is there already.
std::vector<RatingChange> add_round(Database& database, const FinishedRound& round);

struct Participant {
  Identity player;             // a blank, for one who has been deleted
  std::optional<GameId> game;  // none once it has been deleted or has expired
  int place = 0;
  int points = 0;
  Status status;
  Millis time;
};

// In finishing order; none if there is no such round.
std::vector<Participant> find_participants(Database& database, const RoundId& round);

// Takes the player out of their places. A round goes with the last of its players.
void vacate_places(Database& database, const PlayerId& player);

}  // namespace minewire::store
