#pragma once

#include "common/identity.hpp"
#include "common/protocol/games.hpp"

// Finding, arranging and following a race.
namespace minewire {

namespace protocol {

// The race that a host asks for.
struct RaceChoice {
  static constexpr ErrorCode kBadValue = ErrorCode::bad_settings;

  Flat<BoardChoice> board;
  std::optional<Between<0, 60'000>> penalty_ms;
  std::optional<Between<0, 30'000>> countdown_ms;
  std::optional<Between<1'000, 7'200'000>> time_limit_ms;
  std::optional<OnMine> on_mine;
  std::optional<Between<2, 100>> max_players;
  std::optional<bool> public_;
  std::optional<Between<1'000, 600'000>> grace_ms;
  std::optional<Between<0, 120'000>> watch_delay_ms;
  std::optional<bool> level_lag;
  std::optional<RoomMode> mode;
  std::optional<Between<1, 99>> lives;
  std::optional<bool> hints;
};
BOOST_DESCRIBE_STRUCT(RaceChoice, (),
                      (board, penalty_ms, countdown_ms, time_limit_ms, on_mine, max_players, public_,
                       grace_ms, watch_delay_ms, level_lag, mode, lives, hints))

struct Settings {
  Flat<Spec> spec;
  Flat<Rules> rules;
  bool seed_chosen = false;
  OnMine on_mine{};
  Millis penalty_ms{};
  Millis countdown_ms{};
  Millis time_limit_ms{};
  int max_players = 0;
  bool public_ = false;
  std::optional<Millis> grace_ms;
  std::optional<Millis> watch_delay_ms;
  bool level_lag = false;
  RoomMode mode{};
  std::optional<int> lives;  // these two only in co-op
  std::optional<bool> hints;
};
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (spec, rules, seed_chosen, on_mine, penalty_ms, countdown_ms, time_limit_ms,
                       max_players, public_, grace_ms, watch_delay_ms, level_lag, mode, lives, hints))

struct Sample {
  Millis time_ms{};
  double progress = 0;
};
BOOST_DESCRIBE_STRUCT(Sample, (), (time_ms, progress))

// How a racer's round ended.
struct Finish {
  int rank = 0;
  int points = 0;
  Millis time_ms{};
  std::optional<GameId> game;
  int bbbv = 0;
  int solved_bbbv = 0;
  int mines_hit = 0;
  std::optional<int> rating;
  std::optional<int> rating_change;
  std::optional<bool> provisional;
  std::vector<Tuple<Sample>> trace;
};
BOOST_DESCRIBE_STRUCT(Finish, (),
                      (rank, points, time_ms, game, bbbv, solved_bbbv, mines_hit, rating, rating_change,
                       provisional, trace))

struct Racer {
  Flat<Identity> who;
  bool connected = false;
  bool ready = false;
  bool seated = true;  // false for one who is listed for their round, but has left or now watches
  int score = 0;
  std::optional<Pace> computer;
  RacerStatus status{};
  double progress = 0;
  Millis rtt_ms{};                  // 0 until it has been measured
  std::optional<Millis> frozen_ms;  // what is left of a freeze
  std::optional<Flat<Finish>> finish;
  std::optional<int> colour;  // in co-op: their number in the game, from 0
};
BOOST_DESCRIBE_STRUCT(Racer, (),
                      (who, connected, ready, seated, score, computer, status, progress, rtt_ms, frozen_ms,
                       finish, colour))

struct Watcher {
  Flat<Identity> who;
  bool connected = false;
};
BOOST_DESCRIBE_STRUCT(Watcher, (), (who, connected))

// What one player did in a co-op game. The opening that it began with is nobody's.
struct Share {
  Identity player;
  int colour = 0;
  int cells = 0;
  int bbbv = 0;
  int flags = 0;
  int mines = 0;
};
BOOST_DESCRIBE_STRUCT(Share, (), (player, colour, cells, bbbv, flags, mines))

// A line of a room's overall ranking.
struct Standing {
  int rank = 0;
  Identity player;
  int score = 0;
};
BOOST_DESCRIBE_STRUCT(Standing, (), (rank, player, score))

}  // namespace protocol

namespace message {

struct Race {
  Always<"race"> type;
  bool quick = false;
  RoomCode race;
  Phase phase{};
  PlayerId host;
  protocol::Settings settings;
  std::vector<protocol::Racer> players;
  int spectators = 0;
  std::vector<protocol::Watcher> watchers;                   // only the first few while a round runs
  int rounds = 0;                                            // that have counted
  std::optional<std::vector<protocol::Standing>> standings;  // left out while a round runs
  std::optional<bool> voided;                                // a restart has cut the last round off
  std::optional<bool> called_off;  // the host ended the round before anyone had cleared the board
  bool locked = false;
  bool chat = true;
  std::optional<std::vector<PlayerId>> muted;  // by the host
  std::optional<Millis> level_ms;              // the round trip that level_lag gives every racer
  std::optional<std::string> commitment;
  std::optional<Millis> starts_in_ms;
  std::optional<Millis> ends_in_ms;
  std::optional<std::string> code;
  std::optional<RoundId> round;
  std::optional<bool> saved;
  std::optional<EventId> event;                        // whose round this is; its room has no host
  std::optional<std::vector<protocol::Share>> shares;  // of a finished co-op game
};
BOOST_DESCRIBE_STRUCT(Race, (),
                      (type, quick, race, phase, host, settings, players, spectators, watchers, rounds,
                       standings, voided, called_off, locked, chat, muted, level_ms, commitment, starts_in_ms,
                       ends_in_ms, code, round, saved, event, shares))

struct Kicked {
  Always<"kicked"> type;
  RoomCode race;
};
BOOST_DESCRIBE_STRUCT(Kicked, (), (type, race))

// What a watched racer sees: the first has `rows`, and the rest have `changes`.
struct Board {
  Always<"board"> type;
  PlayerId player;
  GameId game;
  std::optional<protocol::Grid> rows;
  std::optional<protocol::Changes> changes;
  Status status{};
  int mines_left = 0;
  Millis elapsed_ms{};
  std::optional<Millis> frozen_ms;
};
BOOST_DESCRIBE_STRUCT(Board, (),
                      (type, player, game, rows, changes, status, mines_left, elapsed_ms, frozen_ms))

struct Said {
  Always<"said"> type;
  PlayerId player;
  std::string name;
  bool account = false;
  bool bot = false;
  std::string text;
  std::optional<bool> aside;  // those who are still racing do not hear it
};
BOOST_DESCRIBE_STRUCT(Said, (), (type, player, name, account, bot, text, aside))

}  // namespace message

namespace request {

struct RaceCreate {
  using Reply = message::Race;
  Always<"race_create"> op;
  Flat<protocol::RaceChoice> settings;
};
BOOST_DESCRIBE_STRUCT(RaceCreate, (), (op, settings))

struct RaceJoin {
  using Reply = message::Race;
  Always<"race_join"> op;
  std::string race;  // as it was typed
  std::optional<bool> spectate;
};
BOOST_DESCRIBE_STRUCT(RaceJoin, (), (op, race, spectate))

struct RaceQuick {
  using Reply = message::Race;
  static constexpr ErrorCode kBadValue = ErrorCode::bad_settings;
  Always<"race_quick"> op;
  std::optional<Level> level;
};
BOOST_DESCRIBE_STRUCT(RaceQuick, (), (op, level))

struct RaceReady {
  using Reply = message::Race;
  Always<"race_ready"> op;
  bool ready = false;
};
BOOST_DESCRIBE_STRUCT(RaceReady, (), (op, ready))

struct RaceLeave {
  using Reply = message::Race;
  Always<"race_leave"> op;
};
BOOST_DESCRIBE_STRUCT(RaceLeave, (), (op))

struct RaceSettings {
  using Reply = message::Race;
  Always<"race_settings"> op;
  Flat<protocol::RaceChoice> settings;
};
BOOST_DESCRIBE_STRUCT(RaceSettings, (), (op, settings))

struct RaceAddBot {
  using Reply = message::Race;
  static constexpr ErrorCode kBadValue = ErrorCode::bad_settings;
  Always<"race_add_bot"> op;
  std::optional<Pace> pace;
};
BOOST_DESCRIBE_STRUCT(RaceAddBot, (), (op, pace))

struct RaceKick {
  using Reply = message::Race;
  Always<"race_kick"> op;
  PlayerId player;
  std::optional<bool> keep_flags;  // in co-op
};
BOOST_DESCRIBE_STRUCT(RaceKick, (), (op, player, keep_flags))

struct RaceStart {
  using Reply = message::Race;
  Always<"race_start"> op;
};
BOOST_DESCRIBE_STRUCT(RaceStart, (), (op))

struct RaceRematch {
  using Reply = message::Race;
  Always<"race_rematch"> op;
};
BOOST_DESCRIBE_STRUCT(RaceRematch, (), (op))

struct RaceEnd {
  using Reply = message::Race;
  Always<"race_end"> op;
};
BOOST_DESCRIBE_STRUCT(RaceEnd, (), (op))

struct RaceHost {
  using Reply = message::Race;
  Always<"race_host"> op;
  PlayerId player;
};
BOOST_DESCRIBE_STRUCT(RaceHost, (), (op, player))

struct RaceSeat {
  using Reply = message::Race;
  Always<"race_seat"> op;
  PlayerId player;
  bool spectate = false;
};
BOOST_DESCRIBE_STRUCT(RaceSeat, (), (op, player, spectate))

struct RaceLock {
  using Reply = message::Race;
  Always<"race_lock"> op;
  bool locked = false;
};
BOOST_DESCRIBE_STRUCT(RaceLock, (), (op, locked))

struct RaceChat {
  using Reply = message::Race;
  Always<"race_chat"> op;
  bool enabled = false;
};
BOOST_DESCRIBE_STRUCT(RaceChat, (), (op, enabled))

struct RaceMute {
  using Reply = message::Race;
  Always<"race_mute"> op;
  PlayerId player;
  bool muted = false;
};
BOOST_DESCRIBE_STRUCT(RaceMute, (), (op, player, muted))

struct RaceWatch {
  using Reply = message::Race;
  Always<"race_watch"> op;
  std::vector<PlayerId> players;
};
BOOST_DESCRIBE_STRUCT(RaceWatch, (), (op, players))

struct Say {
  using Reply = message::Said;
  Always<"say"> op;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Say, (), (op, text))

}  // namespace request
}  // namespace minewire
