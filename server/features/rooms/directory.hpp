#pragma once

#include "server/features/rooms/room_runner.hpp"
#include "server/runtime/placement.hpp"

namespace minewire::features {

// This node's rooms, and which one each player is in. It tells a room what becomes of its members.
class Directory {
 public:
  static constexpr size_t kMaxRooms = 2'000;
  static constexpr size_t kMaxRoomsPerAddress = 100;
  // Unfinished co-op games, each of which may hold its room for a week.
  static constexpr size_t kMaxGames = 500;
  static constexpr size_t kMaxGamesPerAddress = 30;
  static constexpr size_t kMaxGamesPerPlayer = 10;

  Directory(const RoomTools& tools, runtime::Placement& placement);

  // Null if there is none.
  RoomPtr find(const RoomCode& code) const;
  RoomPtr room_of(const PlayerId& player) const;
  RoomPtr find_if(const std::function<bool(const Room&)>& wanted) const;
  size_t size() const { return rooms_.size(); }

  // Refuses if there is none.
  RoomPtr own_room(const Session& session) const;

  // These take the session's player out of any other room. `asker` is as for RoomRunner::apply().
  RoomPtr open(Session& session, const RaceSettings& settings, bool quick);
  void enter(Session& session, const RoomPtr& runner, bool spectator, const Session* asker);

  // The same for all the members, who hear nothing until the round is started. Such a room counts toward no
  // limit on rooms: an event has no more of them than it has players.
  RoomPtr open_for_event(Lobby lobby);

  // Refuses if the session's player may not begin one more co-op game.
  void check_space_for_game(const Session& session) const;

  void leave(const PlayerId& player, const Session* asker = nullptr);

  // When a guest signs in, their scores go to the account. So does their seat, once the account is on this
  // node, unless it has one of its own.
  void pass_scores(const PlayerId& guest, const Identity& account);
  void pass_seat(const PlayerId& guest, const Identity& account);

  Topic<const RoomPtr&> changed;
  Topic<const PlayerId&, const Identity&> signed_in;  // a guest, and the account that has their scores now

 private:
  struct Entry {
    RoomPtr runner;
    Subscription listening;
  };

  RoomCode unused_code() const;
  RoomPtr add(Lobby lobby, const std::string& opener);
  void reopen(const Lobby& lobby);
  void make_room_for(const std::string& address);
  void follow(const RoomPtr& runner, const Happened& happened);
  void on_arrival(Session& session) const;
  void tell_own_room(const PlayerId& player, const std::function<Happened(Room&, Instant)>& command) const;
  void tell_every_room(const std::function<Happened(Room&, Instant)>& command);

  RoomTools tools_;
  std::map<RoomCode, Entry> rooms_;
  std::unordered_map<PlayerId, RoomPtr> by_player_;
  std::vector<Subscription> subscriptions_;
};

}  // namespace minewire::features
