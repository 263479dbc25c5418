#pragma once

#include "server/features/rooms/directory.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// The requests that open, join and arrange a race.
class Lobbies {
 public:
  Lobbies(runtime::Router& router, const RoomTools& tools, runtime::Placement& placement,
          Directory& directory);

 private:
  Async<message::Race> create(Session& session, request::RaceCreate request);
  Async<message::Race> join(Session& session, request::RaceJoin request);
  message::Race ready(Session& session, const request::RaceReady& request);
  message::Race leave(Session& session, const request::RaceLeave& request);

  Async<message::Race> configure(Session& session, request::RaceSettings request);
  message::Race add_bot(Session& session, const request::RaceAddBot& request);
  message::Race kick(Session& session, const request::RaceKick& request);
  Async<message::Race> start(Session& session, request::RaceStart request);
  message::Race rematch(Session& session, const request::RaceRematch& request);
  message::Race end(Session& session, const request::RaceEnd& request);
  message::Race hand_over(Session& session, const request::RaceHost& request);
  message::Race seat(Session& session, const request::RaceSeat& request);
  message::Race lock(Session& session, const request::RaceLock& request);
  message::Race allow_chat(Session& session, const request::RaceChat& request);
  message::Race mute(Session& session, const request::RaceMute& request);

  // Gives the session's own room a command, and returns the reply.
  message::Race command(Session& session,
                        const std::function<Happened(Room&, const PlayerId&, Instant)>& give);

  // The reply, once every node would say the same: a link has to work by the time that a player can share it.
  Async<message::Race> once_shared(RoomPtr runner);

  RoomTools tools_;
  runtime::Placement& placement_;
  Directory& directory_;
};

}  // namespace minewire::features
