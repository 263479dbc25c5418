#pragma once

#include <map>
#include <utility>

#include "server/room/joint_game.hpp"

namespace minewire {

// What a command did to a room, for whoever runs it to act on.
struct [[nodiscard]] Happened {
  bool changed = false;     // something that members see, or that is stored
  bool progressed = false;  // a racer opened cells or was frozen, which need not be told at once
  bool began = false;       // the countdown is over, and the round has tables to deal
  bool called_off = false;  // the countdown has been stopped
  bool decided = false;     // the round is ready to be stored, and then published
  bool closed = false;
  std::vector<PlayerId> gone;  // no longer members
};

// How a member may see the racers' boards.
enum class Sight { none, delayed, live };

// Who is in a race room and what each may do. It reads no clock and sends nothing: time passes when it is
// told to advance(). A command that is refused changes nothing.
class Room {
 public:
  static constexpr int kMaxComputers = 7;
  static constexpr int kMaxCellsForComputers = 2'500;

  // How long a seat, the host's role and a round wait for someone whose connection is gone.
  static constexpr Millis kSeatKept{60'000};
  // How long they are expected back, and how long an empty room waits.
  static constexpr Millis kRoomKept{30 * 60'000};

  // How long an unfinished co-op game waits for anyone to come back.
  static constexpr Millis kGameKept{std::chrono::weeks(1)};

  // A new room, or a stored one, whose people count as disconnected until they come back.
  Room(Lobby lobby, Now now);

  Happened join(const Identity& who, bool spectator, Instant now);
  Happened leave(const PlayerId& player, Instant now);
  Happened drop(const PlayerId& player, Instant now);
  Happened come_back(const Identity& who, Instant now);
  Happened set_ready(const PlayerId& player, bool ready, Instant now);

  Happened rename(const Identity& who, Instant now);
  void set_round_trip(const PlayerId& player, Millis round_trip);

  // For a guest who has signed in to an account. The score goes over whether they are a member or not.
  Happened pass_score(const PlayerId& guest, const Identity& account, Instant now);
  Happened pass_seat(const PlayerId& guest, const Identity& account, Instant now);
  bool may_take_seat(const PlayerId& account) const;

  // A deleted player leaves, and a blank keeps their places.
  Happened erase(const PlayerId& player, Instant now);

  // The host's controls.
  Happened configure(const PlayerId& by, const RaceSettings& settings, Instant now);
  Happened add_computer(const PlayerId& by, PlayerId id, Pace pace, Instant now);
  enum class Flags : bool { cleared, kept };  // of one who is removed from a co-op game
  Happened kick(const PlayerId& by, const PlayerId& player, Flags flags, Instant now);
  Happened rematch(const PlayerId& by, Instant now);
  Happened end_round(const PlayerId& by, Instant now);
  Happened hand_over(const PlayerId& by, const PlayerId& player, Instant now);
  Happened seat(const PlayerId& by, const PlayerId& player, bool spectator, Instant now);
  Happened lock(const PlayerId& by, bool locked, Instant now);
  Happened allow_chat(const PlayerId& by, bool allowed, Instant now);
  Happened mute(const PlayerId& by, const PlayerId& player, bool muted, Instant now);
  void check_start(const PlayerId& by) const;
  Happened start(const PlayerId& by, Draw draw, Instant now);

  // After a move at one of the room's tables.
  Happened follow(const Table::Played& played, Instant now);

  // A round ends in three steps. It is decided, which `Happened` reports once. It is counted, as it goes to
  // be stored with the new scores. It is published once it has been, and only then is the phase `finished`.
  void count_round();
  Happened publish_round(Instant now);
  // A co-op game is decided and published too, but counts toward no score.
  Happened publish_game(Instant now);

  Happened advance(Instant now);
  // When advance() next has something to do. Nothing, for a room that waits for its members.
  std::optional<Instant> next_due() const;

  // Ends a running round as its time limit does, so that it counts.
  Happened call_time(Instant now);

  // Gives up a room before its time.
  Happened close(Instant now);

  const Lobby& lobby() const { return lobby_; }
  const RoomCode& code() const { return lobby_.code; }
  const RaceSettings& settings() const { return lobby_.settings; }
  const Member* find(const PlayerId& player) const { return lobby_.find(player); }
  const Round* round() const { return round_ ? &*round_ : nullptr; }
  const JointGame* joint_game() const { return joint_ ? &*joint_ : nullptr; }
  Phase phase() const;
  bool under_way() const { return is_under_way(phase()); }
  bool racing() const { return round_ && under_way(); }
  bool binds(const PlayerId& player) const;
  Millis round_trip_of(const PlayerId& player) const;
  Sight sight_of(const PlayerId& player) const;
  void check_may_watch(const PlayerId& watcher, const PlayerId& racer) const;

  void check_may_speak(const PlayerId& player) const;
  // True for one who may know the board, and so is not heard by those who still race on it.
  bool speaks_aside(const PlayerId& player) const { return racing() && !binds(player); }

  // Since when nobody has been connected, for a room that has nothing left to wait for but their return.
  std::optional<Instant> empty_since() const;

  // What a restart would bring back.
  Lobby to_store(Now now) const;

 private:
  Member& member(const PlayerId& player);
  bool has_known(const PlayerId& player) const;
  int count_computers() const;
  void check_host(const PlayerId& by, std::string_view action) const;
  void check_lobby(std::string_view action) const;
  void note_action(const PlayerId& player, Instant now);
  void note_hosting(const PlayerId& host, Instant now);
  void remove(const PlayerId& player, Instant now);
  void clear_ready_marks();

  // Ends every command: draws the consequences, and hands over what has happened.
  Happened changed(Instant now);
  Happened settle(Instant now);
  void settle_absences(Instant now);
  void settle_round(Instant now);
  void settle_joint_game(Instant now);
  void settle_host(Instant now);
  bool has_people() const;
  bool has_connected_people() const;

  Lobby lobby_;
  std::optional<Round> round_;
  std::optional<JointGame> joint_;                                       // in a round's stead, in co-op
  enum class Result { open, reported, counted } result_ = Result::open;  // of the round
  std::optional<Instant> host_tried_until_;  // one who did not choose the role loses it unless they use it
  std::optional<Instant> unattended_since_;
  std::map<PlayerId, Identity> heirs_;  // the accounts of guests who signed in before their round was over
  bool closed_ = false;
  Happened happened_;
};

}  // namespace minewire
