#pragma once

#include "common/moderation.hpp"
#include "common/protocol/events.hpp"
#include "common/protocol/puzzles.hpp"
#include "common/protocol/replays.hpp"
#include "common/sign_in.hpp"

// The HTTP API's lists and profiles.
namespace minewire {

namespace protocol {

// What the leaderboards are ordered by, besides time. One that has no meaning for the game is left out.
struct Measures {
  std::optional<double> bbbv_s;
  std::optional<double> efficiency;
  std::optional<double> stnb;
};
BOOST_DESCRIBE_STRUCT(Measures, (), (bbbv_s, efficiency, stnb))

struct Entry {
  int rank = 0;
  std::string name;
  Millis time_ms{};
  GameId game;
  Moment ended_at;
  std::optional<int> bbbv;
  Identity player;
  std::optional<int> clicks;
  std::optional<bool> nf;
  Flat<Measures> measures;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (rank, name, time_ms, game, ended_at, bbbv, player, clicks, nf, measures))

struct Rating {
  int rating = 0;
  int deviation = 0;
  int races = 0;
  std::optional<bool> provisional;
};
BOOST_DESCRIBE_STRUCT(Rating, (), (rating, deviation, races, provisional))

struct RatedEntry {
  int rank = 0;
  Identity player;
  Flat<Rating> rating;
};
BOOST_DESCRIBE_STRUCT(RatedEntry, (), (rank, player, rating))

struct Tally {
  std::string list;
  int played = 0;
  int won = 0;
  int streak = 0;
  int best_streak = 0;
  std::optional<Millis> best_time_ms;
  std::optional<GameId> best_game;
};
BOOST_DESCRIBE_STRUCT(Tally, (), (list, played, won, streak, best_streak, best_time_ms, best_game))

struct GameSummary {
  Flat<Occasion> occasion;
  Status status{};
  Millis time_ms{};
  int clicks = 0;
  bool ranked = false;
  std::optional<Unranked> unranked;
  std::optional<int> bbbv;
  std::optional<int> solved_bbbv;
  std::optional<bool> held;
};
BOOST_DESCRIBE_STRUCT(GameSummary, (),
                      (occasion, status, time_ms, clicks, ranked, unranked, bbbv, solved_bbbv, held))

// Stands for a game that is too large to be listed whole.
struct GameLink {
  GameId game;
};
BOOST_DESCRIBE_STRUCT(GameLink, (), (game))

struct Participant {
  std::optional<GameId> game;  // none once it has been deleted
  int rank = 0;
  int points = 0;
  Status status{};
  Millis time_ms{};
  Identity player;
};
BOOST_DESCRIBE_STRUCT(Participant, (), (game, rank, points, status, time_ms, player))

struct PublicRace {
  RoomCode race;
  Phase phase{};
  Identity host;
  Settings settings;
  int players = 0;
  int spectators = 0;
};
BOOST_DESCRIBE_STRUCT(PublicRace, (), (race, phase, host, settings, players, spectators))

}  // namespace protocol

namespace body {

struct Health {
  Always<"ok"> status;
  std::string version;
};
BOOST_DESCRIBE_STRUCT(Health, (), (status, version))

struct Leaderboard {
  bool more = false;
  std::vector<protocol::Entry> entries;
  std::optional<protocol::Entry> own;  // of the player who was asked about
  std::optional<bool> incomplete;      // wins that an earlier release stored are still being added
};
BOOST_DESCRIBE_STRUCT(Leaderboard, (), (more, entries, own, incomplete))

struct Ratings {
  bool more = false;
  std::vector<protocol::RatedEntry> entries;
};
BOOST_DESCRIBE_STRUCT(Ratings, (), (more, entries))

struct Profile {
  Identity player;
  std::optional<Flat<protocol::Rating>> rating;
  std::vector<protocol::Tally> lists;
};
BOOST_DESCRIBE_STRUCT(Profile, (), (player, rating, lists))

struct History {
  bool more = false;
  std::vector<protocol::GameSummary> games;
};
BOOST_DESCRIBE_STRUCT(History, (), (more, games))

struct OwnData {
  Flat<Profile> profile;
  bool more = false;
  std::vector<std::variant<Game, protocol::GameLink>> games;
  std::vector<protocol::GameSummary> held_back;  // on today's daily board: no mines or moves until it closes
  std::vector<protocol::Participation> events;
  protocol::Learning progress;
  std::vector<protocol::AnsweredMistake> mistakes;
  std::vector<SignedInDevice> sign_ins;
  std::vector<PlayerReport> reports;  // that the player made
  std::vector<LoggedAction> actions;  // about the player
};
BOOST_DESCRIBE_STRUCT(OwnData, (),
                      (profile, more, games, held_back, events, progress, mistakes, sign_ins, reports,
                       actions))

struct Round {
  std::vector<protocol::Participant> games;
};
BOOST_DESCRIBE_STRUCT(Round, (), (games))

struct Races {
  bool more = false;
  std::vector<protocol::PublicRace> races;
};
BOOST_DESCRIBE_STRUCT(Races, (), (more, races))

}  // namespace body
}  // namespace minewire
