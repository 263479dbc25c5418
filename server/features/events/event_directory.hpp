#pragma once

#include "server/features/events/event_runner.hpp"

namespace minewire::features {

// This node's unfinished events, and which one each player is in. It tells an event what becomes of its
// members.
class EventDirectory {
 public:
  static constexpr size_t kMaxEvents = 1'000;
  static constexpr size_t kMaxEventsPerAddress = 20;

  EventDirectory(const RoomTools& tools, runtime::Placement& placement, Directory& rooms);

  // Null if there is none.
  EventPtr find(const EventId& event) const;
  EventPtr event_of(const PlayerId& player) const;

  // Refuses if the address, or the server, has all the events that it may.
  void check_room_for(const std::string& address) const;

  // Stores a new event and runs it. Null if store::add_event() would not have it.
  Async<EventPtr> open(std::optional<PlayerId> organiser, EventPlan plan, std::optional<Moment> starts_at,
                       std::string address);

  // Takes the session's player out of any other event, and out of a room in which they are not racing.
  void enter(Session& session, const EventPtr& runner, bool spectator);
  void leave(const PlayerId& player);

  // Follows a command that has ended a player's membership.
  void see_out(const PlayerId& player, const EventPtr& runner);

 private:
  struct Entry {
    EventPtr runner;
    Subscription listening;
  };

  EventPtr add(EventRecord record, const std::string& opener);
  void reopen(EventRecord record);
  void remove(const EventPtr& runner);
  void on_arrival(const Identity& who) const;
  void on_rename(const Identity& who);
  void on_sign_in(const PlayerId& guest, const Identity& account);
  void on_deletion(const PlayerId& player);
  void tell_all_that_know(const PlayerId& player, const std::function<void(Event&)>& command);

  RoomTools tools_;
  runtime::Placement& placement_;
  Directory& rooms_;
  std::map<EventId, Entry> events_;
  std::unordered_map<PlayerId, EventPtr> by_player_;
  std::vector<Subscription> subscriptions_;
};

}  // namespace minewire::features
