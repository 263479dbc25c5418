#pragma once

#include "common/protocol/rooms.hpp"

// Tournaments that run themselves. Each round is an ordinary race, in a room that lasts for that round alone.
// Its `race` messages name the event and have no host.
namespace minewire {

namespace protocol {

// After round `after`, the best `keep` go on.
struct Cut {
  static constexpr ErrorCode kBadValue = ErrorCode::bad_settings;
  int64_t after = 0;
  int64_t keep = 0;
};
BOOST_DESCRIBE_STRUCT(Cut, (), (after, keep))

// What an event is, and how far it has come.
struct EventFacts {
  EventId event;
  std::string name;
  EventFormat format{};
  EventPhase phase{};
  std::optional<PlayerId> organiser;  // none for one that the server holds by itself
  Settings settings;                  // of each race, but `max_players` and `public` are the event's
  std::optional<int> rounds;          // a series
  std::optional<std::vector<Cut>> cuts;
  std::optional<Millis> duration_ms;  // an arena
  Millis break_ms{};                  // between a player's rounds, before the countdown
  std::optional<Moment> starts_at;    // as planned, or as it was; none while it waits for its organiser
  std::optional<Moment> ended_at;
  int players = 0;  // rows of the standings
  int rounds_played = 0;
};
BOOST_DESCRIBE_STRUCT(EventFacts, (),
                      (event, name, format, phase, organiser, settings, rounds, cuts, duration_ms, break_ms,
                       starts_at, ended_at, players, rounds_played))

enum class EntrantStatus {
  waiting,  // for the start, the next round or a rival
  playing,
  paused,  // by their own choice, or in an arena for making no move
  away,    // not connected
  out,     // of a series, at a cut
  left,
};
BOOST_DESCRIBE_ENUM(EntrantStatus, waiting, playing, paused, away, out, left)

// One player's part in one round.
struct RoundResult {
  RoundId round;   // for /api/rounds/ID
  int number = 0;  // of the round in the event, from 1
  int rank = 0;
  int points = 0;
  Millis time_ms{};
  bool cleared = false;
};
BOOST_DESCRIBE_STRUCT(RoundResult, (), (round, number, rank, points, time_ms, cleared))

// A row of the standings. No two share a rank: the order is by cuts passed, `points`, `wins`, `cleared`, the
// lower `time_ms`, and then who joined first. Those four start again after a cut.
struct EventStanding {
  int rank = 0;
  Identity player;
  int points = 0;
  int wins = 0;
  int cleared = 0;
  Millis time_ms{};  // on the boards that they cleared
  int played = 0;
  int streak = 0;                       // wins in a row; from 2, an arena's next win is worth 4
  std::optional<int> cut_after;         // the round after which they went out
  std::optional<EntrantStatus> status;  // only over the socket, and not once the event has finished
  std::vector<RoundResult> rounds;      // oldest first; over the socket a large event has only the latest
};
BOOST_DESCRIBE_STRUCT(EventStanding, (),
                      (rank, player, points, wins, cleared, time_ms, played, streak, cut_after, status,
                       rounds))

// An event in a player's list.
struct Participation {
  Flat<EventFacts> facts;
  std::optional<int> rank;  // once it has finished
  int points = 0;
};
BOOST_DESCRIBE_STRUCT(Participation, (), (facts, rank, points))

}  // namespace protocol

namespace message {

// Also the answer to GET /api/events/ID. It ends a membership once its phase is `finished`.
struct Event {
  Always<"event"> type;
  Flat<protocol::EventFacts> facts;
  std::optional<Millis> starts_in_ms;
  std::optional<Millis> ends_in_ms;        // a running arena
  std::optional<int> round;                // a running series: the one under way, or else the next
  std::optional<Millis> next_round_in_ms;  // a series' break; at 0 it is waiting for players
  int spectators = 0;
  bool chat = true;
  std::optional<std::vector<PlayerId>> muted;  // by the organiser
  // Over the socket: all of a series, and an arena's first 50. Over HTTP: a page of 50.
  std::vector<protocol::EventStanding> standings;
  bool more = false;
  // A player's own row, in a reply or a welcome. As an event it comes in `event_place`.
  std::optional<protocol::EventStanding> you;
};
BOOST_DESCRIBE_STRUCT(Event, (),
                      (type, facts, starts_in_ms, ends_in_ms, round, next_round_in_ms, spectators, chat,
                       muted, standings, more, you))

// To a player after each of their rounds, and at the finish: their row may not be among the standings.
struct EventPlace {
  Always<"event_place"> type;
  EventId event;
  protocol::EventStanding you;
};
BOOST_DESCRIBE_STRUCT(EventPlace, (), (type, event, you))

// The organiser has removed this player.
struct EventKicked {
  Always<"event_kicked"> type;
  EventId event;
};
BOOST_DESCRIBE_STRUCT(EventKicked, (), (type, event))

}  // namespace message

namespace request {

// The organiser follows it as a spectator, unless they are playing in another.
struct EventCreate {
  using Reply = message::Event;
  static constexpr ErrorCode kBadValue = ErrorCode::bad_settings;
  Always<"event_create"> op;
  std::string name;
  EventFormat format{};
  std::optional<Moment> starts_at;       // within 30 days
  std::optional<Between<1, 50>> rounds;  // 5 by default
  std::optional<std::vector<protocol::Cut>> cuts;
  std::optional<Between<0, 600'000>> break_ms;            // 15000 in a series, 0 in an arena
  std::optional<Between<5'000, 21'600'000>> duration_ms;  // half an hour by default
  Flat<protocol::RaceChoice> settings;
};
BOOST_DESCRIBE_STRUCT(EventCreate, (),
                      (op, name, format, starts_at, rounds, cuts, break_ms, duration_ms, settings))

// A player is in one event at a time. Joining again ends a pause. A spectator watches each round of a series,
// and in an arena one pairing after another, the best placed first. They may use `race_watch` there.
struct EventJoin {
  using Reply = message::Event;
  Always<"event_join"> op;
  std::string event;  // as it was typed
  std::optional<bool> spectate;
};
BOOST_DESCRIBE_STRUCT(EventJoin, (), (op, event, spectate))

// Gives up a round under way. Whoever has played keeps their row, and may join again.
struct EventLeave {
  using Reply = message::Event;
  Always<"event_leave"> op;
};
BOOST_DESCRIBE_STRUCT(EventLeave, (), (op))

// Sits out from the next round on.
struct EventPause {
  using Reply = message::Event;
  Always<"event_pause"> op;
  bool paused = false;
};
BOOST_DESCRIBE_STRUCT(EventPause, (), (op, paused))

// The rest are the organiser's.
struct EventStart {
  using Reply = message::Event;
  Always<"event_start"> op;
  std::string event;
};
BOOST_DESCRIBE_STRUCT(EventStart, (), (op, event))

struct EventEnd {
  using Reply = message::Event;
  Always<"event_end"> op;
  std::string event;
};
BOOST_DESCRIBE_STRUCT(EventEnd, (), (op, event))

struct EventKick {
  using Reply = message::Event;
  Always<"event_kick"> op;
  std::string event;
  PlayerId player;
};
BOOST_DESCRIBE_STRUCT(EventKick, (), (op, event, player))

struct EventChat {
  using Reply = message::Event;
  Always<"event_chat"> op;
  std::string event;
  bool enabled = false;
};
BOOST_DESCRIBE_STRUCT(EventChat, (), (op, event, enabled))

struct EventMute {
  using Reply = message::Event;
  Always<"event_mute"> op;
  std::string event;
  PlayerId player;
  bool muted = false;
};
BOOST_DESCRIBE_STRUCT(EventMute, (), (op, event, player, muted))

}  // namespace request

namespace body {

// GET /api/events: the public ones that are running, and then those to come, the soonest first.
struct Events {
  bool more = false;
  std::vector<protocol::EventFacts> events;
};
BOOST_DESCRIBE_STRUCT(Events, (), (more, events))

// GET /api/players/ID/events: the latest first.
struct PlayerEvents {
  bool more = false;
  std::vector<protocol::Participation> events;
};
BOOST_DESCRIBE_STRUCT(PlayerEvents, (), (more, events))

}  // namespace body
}  // namespace minewire
