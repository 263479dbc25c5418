#pragma once

#include <map>

#include "common/protocol/coop.hpp"
#include "server/features/rooms/room_runner.hpp"

namespace minewire::features {

// Acts for a RoomRunner on its co-op game: deals the table, tells everyone each move, and keeps the game
// stored.
class JointRunner {
 public:
  // A game that is `stored` has come back from the database.
  JointRunner(const RoomTools& tools, RoomRunner& room, bool stored);

  // Makes the game a member's current one. Spectators get it too, but no seat.
  void deal(Presence& member);
  // Sends everyone the whole game; to `asker`, after their reply.
  void show_game(const Session* asker);

  // After a change to the room, which may have stopped or started the clock.
  void save_header();
  void forget_game();

  // Stores the finished game, and then tells its last move. True if it is stored.
  Async<bool> conclude();

  void point(const PlayerId& player, Point at);
  void tell_others(const PlayerId& teller, const net::Frame& frame) const;

 private:
  void follow_move(const Table::Played& played);
  net::Frame update_by(const PlayerId& mover, const Changes& changes) const;
  size_t save_moves();  // gives the bytes that are new
  void send_pointers();

  RoomTools tools_;
  RoomRunner& room_;
  TablePtr table_;
  Subscription moves_;
  std::optional<std::pair<PlayerId, Changes>> last_move_;

  std::optional<Status> saved_status_;
  size_t saved_bytes_ = 0;    // of the log
  size_t stretch_start_ = 0;  // of the part that is written again until it is long enough

  std::map<PlayerId, Point> pointers_;  // that have moved since they were last sent
  Instant pointers_due_;
  runtime::Alarm pointer_pace_{tools_.loop, [this] { send_pointers(); }};
};

}  // namespace minewire::features
