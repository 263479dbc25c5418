#pragma once

#include <list>

#include "server/features/rooms/live_board.hpp"
#include "server/runtime/players.hpp"
#include "server/wire/rooms.hpp"

namespace minewire::features {

using runtime::Async;
using runtime::Session;

class JointRunner;

// What running a room takes.
struct RoomTools {
  net::Loop& loop;
  runtime::Tasks& tasks;
  runtime::Limits& limits;
  runtime::Saver& saver;
  runtime::Players& players;
  runtime::SharedWorkers& solvers;
};

// Stands around one Room, and acts on what happens in it: sets its timer, deals its tables, stores it and its
// rounds, and tells its members.
class RoomRunner : public std::enable_shared_from_this<RoomRunner> {
 public:
  // `opener` is the address that the room counts toward.
  RoomRunner(const RoomTools& tools, Lobby lobby, std::string opener);
  ~RoomRunner();

  Room& room() { return room_; }
  JointRunner* joint_runner() { return joint_.get(); }  // null unless the room has a co-op game
  const std::string& opener() const { return opener_; }
  const std::string& sponsor() const { return sponsor_; }
  message::Race message() const;

  // Follows every command. `asker` is about to get the room's message as a reply, and so needs no event.
  void apply(const Happened& happened, const Session* asker = nullptr);

  // Has a member's session hear the room's news, and gives them the table that their round has for them.
  void welcome(Session& session);

  // Starts a round for the host. `sponsor` pays for storing it, and for the thinking of its computers.
  void start(const BoardCode& code, Layout layout, const std::string& sponsor, const Session* asker);

  // The members who are connected. Null for one who is not.
  std::vector<PresencePtr> present() const;
  PresencePtr presence_of(const PlayerId& player) const;

  // Has a member follow the boards that they have asked for, and returns those as they stand.
  std::vector<net::Frame> show_boards(Presence& watcher);

  Topic<const Happened&> happenings;
  Topic<> round_counted;  // what a listener adds to the Saver is stored in one transaction with the round

 private:
  void save(std::optional<Phase> phase);
  void announce(const Session* except);
  void announce_soon();
  void broadcast(const Session* except);
  void follow_move(const Table::Played& played);
  void apply_to_round(const Happened& happened, const Session* asker);
  void apply_to_joint_game(const Happened& happened, const Session* asker);
  Async<> see_game_through(std::shared_ptr<RoomRunner> self);
  void note_round_trip(const PlayerId& player, Millis round_trip);
  void level_delays();
  void open_boards();

  Async<> see_round_through(std::shared_ptr<RoomRunner> self);
  Async<> run_round();
  void deal(const Racer& racer);
  FinishedRound judge_round() const;
  void disclose_to(const Racer& racer);
  Async<> for_each_racer(std::function<void(const Racer&)> step);

  RoomTools tools_;
  Room room_;
  std::string opener_;
  std::string sponsor_;
  wire::StoredRound stored_;
  runtime::Alarm alarm_;
  std::unordered_map<PlayerId, std::weak_ptr<Presence>> presences_;
  std::list<LiveBoard> boards_;  // of the latest round
  runtime::Allowance news_pace_;
  bool news_unsent_ = false;
  bool news_scheduled_ = false;
  Phase announced_phase_ = Phase::lobby;
  std::vector<Subscription> table_watches_;
  Topic<> round_decided_;
  std::unique_ptr<JointRunner> joint_;
};

using RoomPtr = std::shared_ptr<RoomRunner>;

// The code of a room's next board.
BoardCode next_board(const RaceSettings& settings);

}  // namespace minewire::features
