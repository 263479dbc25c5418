#pragma once

#include "common/coaching.hpp"
#include "common/protocol/help.hpp"
#include "common/rates.hpp"

// What a finished game is measured by, and what the coach makes of it. docs/figures.md defines each.
namespace minewire {

BOOST_DESCRIBE_STRUCT(Rates, (),
                      (stnb, bbbv_s, ioe, correctness, throughput, clicks_s, effective_s, completion,
                       estimated_ms, qg, rqp, ios, zini_s, zne, znt, hzne, hznt))

namespace protocol {

BOOST_DEFINE_ENUM_CLASS(MoveOp, reveal, chord, flag)

struct Effect {
  Changes changes;
  int mines_left = 0;
};
BOOST_DESCRIBE_STRUCT(Effect, (), (changes, mines_left))

struct PlannedMove {
  MoveOp op{};
  Flat<Point> at;
  std::optional<Flat<Effect>> effect;
};
BOOST_DESCRIBE_STRUCT(PlannedMove, (), (op, at, effect))

// One that has no meaning for the game is left out.
struct Figures {
  int zini = 0;
  int hzini = 0;
  int left_effective = 0;
  int right_effective = 0;
  int double_effective = 0;
  bool nf = false;
  std::optional<double> pluck;
  std::optional<double> path;
  Flat<Rates> rates;
  std::optional<std::vector<PlannedMove>> best_plan;
};
BOOST_DESCRIBE_STRUCT(Figures, (),
                      (zini, hzini, left_effective, right_effective, double_effective, nf, pluck, path, rates,
                       best_plan))

// A `move` is a place in the game's moves, from 0.
struct Hesitation {
  int move = 0;
  Millis pause_ms{};
  std::optional<Explanation> hint;
};
BOOST_DESCRIBE_STRUCT(Hesitation, (), (move, pause_ms, hint))

struct WastedClick {
  int move = 0;
  Waste kind{};
};
BOOST_DESCRIBE_STRUCT(WastedClick, (), (move, kind))

struct Shortcut {
  Shorter kind{};
  Flat<Point> at;
  std::vector<int> moves;
  int saved = 0;
};
BOOST_DESCRIBE_STRUCT(Shortcut, (), (kind, at, moves, saved))

struct Cost {
  CostKind kind{};
  Millis time_ms{};
  int move = 0;
  int clicks = 0;
};
BOOST_DESCRIBE_STRUCT(Cost, (), (kind, time_ms, move, clicks))

struct Coach {
  std::vector<int> solved;
  Millis usual_pause_ms{};
  std::vector<Hesitation> hesitations;
  std::vector<WastedClick> wasted;
  std::vector<Shortcut> shortcuts;
  std::vector<Cost> costs;
};
BOOST_DESCRIBE_STRUCT(Coach, (), (solved, usual_pause_ms, hesitations, wasted, shortcuts, costs))

struct ReadingTime {
  std::string pattern;
  int moves = 0;
  Millis median_ms{};
};
BOOST_DESCRIBE_STRUCT(ReadingTime, (), (pattern, moves, median_ms))

}  // namespace protocol

namespace body {

struct ReadingTimes {
  int games = 0;
  std::vector<protocol::ReadingTime> patterns;
};
BOOST_DESCRIBE_STRUCT(ReadingTimes, (), (games, patterns))

}  // namespace body
}  // namespace minewire
