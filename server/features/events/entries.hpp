#pragma once

#include "common/protocol/accounts.hpp"
#include "server/features/events/event_directory.hpp"
#include "server/features/moderation/moderators.hpp"
#include "server/features/rooms/chat.hpp"
#include "server/runtime/router.hpp"

namespace minewire::features {

// The requests that create, join and direct an event, and its part in a welcome and in the chat.
class Entries {
 public:
  Entries(runtime::Router& router, const RoomTools& tools, runtime::Placement& placement, Directory& rooms,
          EventDirectory& events, Chat& chat, Moderators& moderators, Topic<message::Welcome&>& welcoming);

 private:
  Async<message::Event> create(Session& session, request::EventCreate request);
  Async<message::Event> join(Session& session, request::EventJoin request);
  Async<message::Event> leave(Session& session, request::EventLeave request);
  Async<message::Event> pause(Session& session, request::EventPause request);

  Async<message::Event> start(Session& session, request::EventStart request);
  Async<message::Event> end(Session& session, request::EventEnd request);
  Async<message::Event> kick(Session& session, request::EventKick request);
  Async<message::Event> allow_chat(Session& session, request::EventChat request);
  Async<message::Event> mute(Session& session, request::EventMute request);

  // An unfinished event, by its id as it was typed. Throws Moved if another node has it.
  Async<EventPtr> find(Session& session, std::string typed);
  EventPtr own_event(const Session& session) const;

  // The reply to a command, once a restart would not undo it.
  Async<message::Event> once_stored(EventPtr runner, PlayerId asker);

  std::optional<Chat::Audience> audience_of(const PlayerId& speaker) const;

  RoomTools tools_;
  runtime::Placement& placement_;
  Directory& rooms_;
  EventDirectory& events_;
  Moderators& moderators_;
  Subscription welcoming_;
};

}  // namespace minewire::features
