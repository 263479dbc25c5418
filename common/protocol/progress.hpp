#pragma once

#include "common/protocol/records.hpp"

// A player's progress over many games, and one game's progress as a ghost to play against.
namespace minewire {

namespace protocol {

struct BestForBbbv {
  int bbbv = 0;
  int wins = 0;
  Millis time_ms{};
  GameId game;
};
BOOST_DESCRIBE_STRUCT(BestForBbbv, (), (bbbv, wins, time_ms, game))

// The rates are of the day's wins taken together.
struct DayOfWins {
  Day day;
  int wins = 0;
  Millis mean_ms{};
  Flat<Measures> measures;
};
BOOST_DESCRIBE_STRUCT(DayOfWins, (), (day, wins, mean_ms, measures))

struct Stride {
  Millis t_ms{};
  int opened = 0;
};
BOOST_DESCRIBE_STRUCT(Stride, (), (t_ms, opened))

}  // namespace protocol

namespace body {

struct Trends {
  std::vector<protocol::BestForBbbv> bests;
  std::vector<protocol::DayOfWins> days;
};
BOOST_DESCRIBE_STRUCT(Trends, (), (bests, days))

// A stored game without its mines.
struct Ghost {
  Flat<protocol::Spec> spec;
  Identity player;
  Status status{};
  Millis time_ms{};
  int clicks = 0;  // this and the 3BV are the player's own, without any head start
  int solved_bbbv = 0;
  std::optional<Point> start;
  std::vector<Tuple<protocol::Stride>> progress;
};
BOOST_DESCRIBE_STRUCT(Ghost, (), (spec, player, status, time_ms, clicks, solved_bbbv, start, progress))

}  // namespace body
}  // namespace minewire
