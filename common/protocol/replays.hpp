#pragma once

#include "common/protocol/figures.hpp"
#include "common/protocol/help.hpp"
#include "common/protocol/pointer.hpp"
#include "common/protocol/rooms.hpp"

// The HTTP API's answers about one game, stored or imported.
namespace minewire {

namespace protocol {

struct Move {
  Millis t_ms{};
  MoveOp op{};
  Flat<Point> at;
  std::optional<Mark> mark;
  std::optional<Flat<Effect>> effect;
  std::optional<PlayerId> by;  // in co-op
};
BOOST_DESCRIBE_STRUCT(Move, (), (t_ms, op, at, mark, effect, by))

struct Judgement {
  Verdict verdict{};
  std::optional<bool> hit_mine;
  std::optional<double> risk;
  std::optional<double> lowest_risk;
  std::optional<bool> poor;
  std::optional<Advice> instead;
};
BOOST_DESCRIBE_STRUCT(Judgement, (), (verdict, hit_mine, risk, lowest_risk, poor, instead))

// Where and when a stored game was played.
struct Occasion {
  GameId game;
  GameKind kind{};
  std::optional<Day> day;
  Moment ended_at;
  std::optional<RoundId> round;
  std::optional<int> rank;
  Flat<Spec> spec;
};
BOOST_DESCRIBE_STRUCT(Occasion, (), (game, kind, day, ended_at, round, rank, spec))

struct Mines {
  Grid layout;
  int bbbv = 0;
  int openings = 0;
  int islands = 0;
};
BOOST_DESCRIBE_STRUCT(Mines, (), (layout, bbbv, openings, islands))

struct NameOnFile {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(NameOnFile, (), (name))

}  // namespace protocol

namespace body {

struct Game {
  Flat<protocol::Occasion> occasion;
  Identity player;
  Flat<protocol::Rules> rules;
  protocol::Result result;
  std::vector<protocol::Move> moves;
  std::optional<std::vector<protocol::Share>> shares;  // of a co-op game
  std::optional<protocol::Pointer> pointer;
};
BOOST_DESCRIBE_STRUCT(Game, (), (occasion, player, rules, result, moves, shares, pointer))

struct Review {
  std::vector<protocol::Judgement> verdicts;
  std::optional<Loss> loss;
  protocol::Figures figures;
  std::optional<protocol::Coach> coach;  // none for a game that several played
};
BOOST_DESCRIBE_STRUCT(Review, (), (verdicts, loss, figures, coach))

struct ReplayFile {
  Always<"replay"> kind;
  std::string format;
  Flat<protocol::Dimensions> size;
  Flat<protocol::Rules> rules;
  std::optional<protocol::NameOnFile> player;
  protocol::Grid layout;
  protocol::Result result;
  std::optional<std::vector<protocol::Move>> moves;  // `inspect` leaves them out
  std::optional<Flat<Review>> review;
  std::optional<int> game;  // of a set: which one this is, from 1
  std::optional<int> games;
  std::optional<protocol::Pointer> pointer;
};
BOOST_DESCRIBE_STRUCT(ReplayFile, (),
                      (kind, format, size, rules, player, layout, result, moves, review, game, games,
                       pointer))

struct BoardFile {
  Always<"board"> kind;
  std::string format;
  Flat<protocol::Dimensions> size;
  Flat<protocol::Mines> board;
  std::optional<std::string> code;  // if a link names the board by its code or seed
};
BOOST_DESCRIBE_STRUCT(BoardFile, (), (kind, format, size, board, code))

struct PositionFile {
  Always<"position"> kind;
  std::string format;
  Flat<protocol::Dimensions> size;
  std::optional<Flat<protocol::Mines>> board;
  protocol::Grid rows;
};
BOOST_DESCRIBE_STRUCT(PositionFile, (), (kind, format, size, board, rows))

using File = std::variant<ReplayFile, BoardFile, PositionFile>;

}  // namespace body
}  // namespace minewire
