#pragma once

#include <list>

#include "server/features/events/heat.hpp"
#include "server/wire/events.hpp"

namespace minewire::features {

// Stands around one Event: gives each round that it calls a Heat, seats those who watch, stores it, and tells
// its members.
class EventRunner : public std::enable_shared_from_this<EventRunner> {
 public:
  // `opener` is the address that the event counts toward. A stored one has none.
  EventRunner(const RoomTools& tools, Directory& rooms, EventRecord record, std::string opener);

  Event& event() { return event_; }
  const EventId& id() const { return event_.head().id; }
  const std::string& opener() const { return opener_; }

  // With the player's own row, if they have one.
  message::Event message_for(const PlayerId& player) const;

  // Follows every command, and anything else that members would see. What comes of it is done in a later
  // turn of the loop, once for all the commands of this one.
  void apply();

  // Whether the player's room is one of this event's.
  bool seats(const PlayerId& player) const;

  // It has finished, and its members have been told.
  Topic<> over;

 private:
  message::Event message() const;
  void store();
  void tick();

  Async<> play(std::shared_ptr<EventRunner> self, std::list<Heat>::iterator heat, Millis wait);
  Async<bool> prepare(Heat& heat);
  std::vector<Identity> unseated_watchers() const;
  void seat_watchers();
  const Heat* best_heat() const;

  Async<> tell_members(std::shared_ptr<EventRunner> self);
  void tell_place(const Entrant& entrant) const;

  RoomTools tools_;
  Directory& rooms_;
  Event event_;
  std::string opener_;
  runtime::Alarm alarm_;
  bool tick_posted_ = false;
  std::list<Heat> heats_;  // each until its room has closed
  size_t boards_asked_ = 0;

  bool has_news_ = false;
  bool telling_ = false;
  Instant next_news_at_;
  EventPhase told_phase_;
};

using EventPtr = std::shared_ptr<EventRunner>;

}  // namespace minewire::features
