#pragma once

#include "common/protocol/rooms.hpp"
#include "server/records/rating.hpp"
#include "server/room/room.hpp"

namespace minewire::wire {

// What storing the room's latest round led to.
struct StoredRound {
  bool saved = true;
  std::vector<RatingChange> ratings;
};

// The same for everyone in the room: until the finish it has only each racer's status and progress.
message::Race race_message(const Room& room, const StoredRound& stored, Instant now);

protocol::Settings spell(const RaceSettings& settings);
std::vector<protocol::Share> spell(const std::vector<Identity>& crew, const std::vector<Share>& shares);

}  // namespace minewire::wire
