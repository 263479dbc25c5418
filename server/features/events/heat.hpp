#pragma once

#include "server/event/event.hpp"
#include "server/features/rooms/directory.hpp"

namespace minewire::features {

// One round of an event, in a room of its own. It is to that room what a host is to any other.
class Heat {
 public:
  Heat(const RoomTools& tools, Directory& rooms, Field field)
      : tools_(tools), rooms_(rooms), field_(std::move(field)) {}

  // Seats those of the field who can still race, and any `watchers`, and begins the countdown. False if too
  // few can.
  bool start(const Event& event, const std::vector<Identity>& watchers, const BoardCode& code, Layout layout,
             const std::string& sponsor);

  // Until the result has been stored and shown, or the round has come to nothing.
  Async<> until_over();

  // Ends the round if all that it waits for are racers who have not shown up.
  void drop_no_shows();
  // Ends it now. It counts only if somebody has cleared the board.
  void cut_short();
  void close_room();

  const Field& field() const { return field_; }
  const RoomPtr& room() const { return room_; }  // null before the start, and once it has closed
  bool under_way() const { return room_ && room_->room().under_way(); }

  // The result is about to be stored, and whatever a listener adds to the Saver is stored with it.
  Topic<const RoundId&, const std::vector<Outcome>&> decided;

 private:
  void report();

  RoomTools tools_;
  Directory& rooms_;
  Field field_;
  Field racers_;  // in the order of the round's own
  RoomPtr room_;
  Topic<> over_;
  std::vector<Subscription> listening_;
};

Availability availability_of(const runtime::Players& players, const PlayerId& player);

}  // namespace minewire::features
