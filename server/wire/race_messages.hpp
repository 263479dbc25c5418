#pragma once

#include <span>

#include "server/store/leaderboards.hpp"
#include "server/store/rooms.hpp"
#include "server/wire/json_writer.hpp"

namespace minewire::wire {

// What storing a finished race led to.
struct Aftermath {
  bool saved = true;
  std::vector<store::RatingChange> ratings;
};

// The same for everyone in the room: until the finish it has only each racer's status and progress.
void write_race(JsonWriter& out, const Room& room, const Aftermath& aftermath, Instant now);

std::string rooms_body(const store::Paged<store::StoredRoom>& rooms);

}  // namespace minewire::wire
