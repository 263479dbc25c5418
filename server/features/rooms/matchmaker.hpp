#pragma once

#include "server/features/rooms/directory.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// Quick match. Each player waits in a room of their own, and two who want the same are paired as soon as both
// are there: when the second asks, or when one comes back.
class Matchmaker {
 public:
  Matchmaker(runtime::Router& router, const RoomTools& tools, runtime::Placement& placement,
             Directory& directory);

 private:
  Async<message::Race> quick(Session& session, request::RaceQuick request);
  Async<> pair_up(RoomPtr runner);
  RoomPtr find_opponent(const Identity& who, const RaceSettings& settings) const;

  RoomTools tools_;
  runtime::Placement& placement_;
  Directory& directory_;
  std::set<RoomPtr> pairing_;  // the rooms for which pair_up() is at work
  Subscription listening_;
};

}  // namespace minewire::features
