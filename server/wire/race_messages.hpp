#pragma once

#include <span>

#include "server/race/room.hpp"
#include "server/store/leaderboards.hpp"
#include "server/wire/json_writer.hpp"

namespace minewire::wire {

// What storing a finished race led to.
struct Aftermath {
  bool saved = true;
  std::vector<store::RatingChange> ratings;
};

// The same for everyone in the room: until the finish it has only each racer's status and progress.
void write_race(JsonWriter& out, const Room& room, const Aftermath& aftermath, Instant now);

// A page of the list of public rooms: those that can be joined first, then the fullest.
std::string rooms_body(std::vector<const Room*> rooms, store::Page page);

}  // namespace minewire::wire
