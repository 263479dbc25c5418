#pragma once

#include "common/json/fields.hpp"
#include "common/level.hpp"
#include "common/refusal.hpp"
#include "common/standing.hpp"
#include "common/vocabulary.hpp"

// Starting and playing a game.
namespace minewire {

namespace protocol {

using Grid = std::vector<std::string>;

// A Level, or any other size.
BOOST_DEFINE_ENUM_CLASS(LevelName, beginner, beginner8, intermediate, expert, custom)
BOOST_DEFINE_ENUM_CLASS(Mark, flag, question, none)
BOOST_DEFINE_ENUM_CLASS(TimerAction, read, pause, resume)

struct Dimensions {
  LevelName level{};
  int width = 0;
  int height = 0;
  int mines = 0;
};
BOOST_DESCRIBE_STRUCT(Dimensions, (), (level, width, height, mines))

struct Spec {
  Flat<Dimensions> size;
  FirstClick first_click{};
  bool no_guess = false;
  std::optional<Grade> grade;  // if one was asked for
};
BOOST_DESCRIBE_STRUCT(Spec, (), (size, first_click, no_guess, grade))

struct Rules {
  bool flag_limit = false;
  bool cascade = false;
};
BOOST_DESCRIBE_STRUCT(Rules, (), (flag_limit, cascade))

// The board that a player asks for.
struct BoardChoice {
  static constexpr ErrorCode kBadValue = ErrorCode::bad_settings;

  std::optional<bool> flag_limit;
  std::optional<bool> cascade;
  std::optional<Grid> layout;
  std::optional<std::string> code;
  std::optional<Level> level;
  std::optional<FirstClick> first_click;
  std::optional<bool> no_guess;
  std::optional<Grade> grade;
  std::optional<int64_t> width;
  std::optional<int64_t> height;
  std::optional<int64_t> mines;
  std::optional<TextOrDigits> seed;

  // Either stands for all that follows it, so a client may send it among the fields of an old game.
  bool ignores(std::string_view) const { return layout || code; }
};
BOOST_DESCRIBE_STRUCT(BoardChoice, (),
                      (flag_limit, cascade, layout, code, level, first_click, no_guess, grade, width, height,
                       mines, seed))

// A cell as it was asked for: it may be far off any board.
struct Target {
  int64_t x = 0;
  int64_t y = 0;
  std::optional<GameId> game;
};
BOOST_DESCRIBE_STRUCT(Target, (), (x, y, game))

// Cells that changed, from here to the right.
struct Run {
  int x = 0;
  int y = 0;
  std::string symbols;
};
BOOST_DESCRIBE_STRUCT(Run, (), (x, y, symbols))

using Changes = std::vector<Tuple<Run>>;

// What the end of a game gives away, once nobody else is playing its board.
struct Disclosure {
  int bbbv = 0;
  int solved_bbbv = 0;
  int openings = 0;
  int islands = 0;
  std::optional<std::string> code;
  Grid layout;
  std::optional<Grade> board_grade;  // of a no-guess board
};
BOOST_DESCRIBE_STRUCT(Disclosure, (), (bbbv, solved_bbbv, openings, islands, code, layout, board_grade))

struct Result {
  Status status{};
  Millis time_ms{};
  int clicks = 0;
  bool ranked = false;
  std::optional<Flat<Disclosure>> disclosure;
  std::optional<int> played_bbbv;  // of a game that was taken up in its middle: what the player added
  std::optional<int> played_clicks;
  std::optional<WinStanding> standing;
  std::optional<Unranked> unranked;
  std::optional<bool> saved;
  std::optional<bool> held;  // it waits for a moderator
};
BOOST_DESCRIBE_STRUCT(Result, (),
                      (status, time_ms, clicks, ranked, disclosure, played_bbbv, played_clicks, standing,
                       unranked, saved, held))

struct Progress {
  GameId game;
  Status status{};
  int mines_left = 0;
  Millis elapsed_ms{};
  std::optional<Millis> frozen_ms;
  std::optional<Result> result;
  std::optional<int> lives;   // that are left, in co-op
  std::optional<int> colour;  // in co-op: of the player who is told, or whose move this is
};
BOOST_DESCRIBE_STRUCT(Progress, (), (game, status, mines_left, elapsed_ms, frozen_ms, result, lives, colour))

// In co-op, who placed a flag or opened a mine.
struct Owner {
  int x = 0;
  int y = 0;
  int colour = 0;
};
BOOST_DESCRIBE_STRUCT(Owner, (), (x, y, colour))

struct DailyEntry {
  GameId game;
  Status status{};
  Millis time_ms{};
  std::optional<int> rank;
  std::optional<bool> held;
};
BOOST_DESCRIBE_STRUCT(DailyEntry, (), (game, status, time_ms, rank, held))

}  // namespace protocol

namespace message {

struct Game {
  Always<"game"> type;
  GameKind kind{};
  std::optional<Day> day;
  Flat<protocol::Spec> spec;
  Flat<protocol::Rules> rules;
  bool rankable = false;
  std::optional<Point> start;
  protocol::Grid rows;
  std::optional<int> clicks;  // the player's own so far, if any
  Flat<protocol::Progress> progress;
  std::optional<std::vector<Aside>> set_aside;
  std::optional<bool> current;  // false for the end of a race that the player has moved on from
  std::optional<std::vector<Tuple<protocol::Owner>>> owners;
};
BOOST_DESCRIBE_STRUCT(Game, (),
                      (type, kind, day, spec, rules, rankable, start, rows, clicks, progress, set_aside,
                       current, owners))

struct Update {
  Always<"update"> type;
  protocol::Changes changes;
  Flat<protocol::Progress> progress;
  std::optional<PlayerId> by;  // in co-op, on another player's move
};
BOOST_DESCRIBE_STRUCT(Update, (), (type, changes, progress, by))

struct Timer {
  Always<"timer"> type;
  Status status{};
  Millis elapsed_ms{};
};
BOOST_DESCRIBE_STRUCT(Timer, (), (type, status, elapsed_ms))

struct Peek {
  Always<"peek"> type;
  bool mine = false;
};
BOOST_DESCRIBE_STRUCT(Peek, (), (type, mine))

struct Daily {
  Always<"daily"> type;
  Flat<protocol::Spec> spec;
  Day day;
  Millis ends_in_ms{};
  bool can_play = false;
  std::optional<protocol::DailyEntry> entry;
  std::optional<protocol::DailyEntry> yesterday;
};
BOOST_DESCRIBE_STRUCT(Daily, (), (type, spec, day, ends_in_ms, can_play, entry, yesterday))

}  // namespace message

namespace request {

struct NewGame {
  using Reply = message::Game;
  Always<"new_game"> op;
  Flat<protocol::BoardChoice> board;
  std::optional<bool> undoable;
};
BOOST_DESCRIBE_STRUCT(NewGame, (), (op, board, undoable))

struct UndoNewGame {
  using Reply = message::Game;
  Always<"undo_new_game"> op;
};
BOOST_DESCRIBE_STRUCT(UndoNewGame, (), (op))

struct Practice {
  using Reply = message::Game;
  Always<"practice"> op;
  GameId game;
  std::optional<Between<0, 250'000>> moves;
};
BOOST_DESCRIBE_STRUCT(Practice, (), (op, game, moves))

struct ResumeGame {
  using Reply = message::Game;
  Always<"resume_game"> op;
  Aside kind{};
};
BOOST_DESCRIBE_STRUCT(ResumeGame, (), (op, kind))

struct State {
  using Reply = message::Game;
  Always<"state"> op;
};
BOOST_DESCRIBE_STRUCT(State, (), (op))

struct Reveal {
  using Reply = message::Update;
  Always<"reveal"> op;
  Flat<protocol::Target> target;
};
BOOST_DESCRIBE_STRUCT(Reveal, (), (op, target))

struct Flag {
  using Reply = message::Update;
  Always<"flag"> op;
  std::optional<protocol::Mark> mark;
  Flat<protocol::Target> target;
};
BOOST_DESCRIBE_STRUCT(Flag, (), (op, mark, target))

struct Chord {
  using Reply = message::Update;
  Always<"chord"> op;
  Flat<protocol::Target> target;
};
BOOST_DESCRIBE_STRUCT(Chord, (), (op, target))

struct Timer {
  using Reply = message::Timer;
  Always<"timer"> op;
  std::optional<protocol::TimerAction> action;
  std::optional<GameId> game;
};
BOOST_DESCRIBE_STRUCT(Timer, (), (op, action, game))

struct Peek {
  using Reply = message::Peek;
  Always<"peek"> op;
  Flat<protocol::Target> target;
};
BOOST_DESCRIBE_STRUCT(Peek, (), (op, target))

struct Daily {
  using Reply = message::Daily;
  Always<"daily"> op;
};
BOOST_DESCRIBE_STRUCT(Daily, (), (op))

struct DailyStart {
  using Reply = message::Game;
  Always<"daily_start"> op;
};
BOOST_DESCRIBE_STRUCT(DailyStart, (), (op))

}  // namespace request
}  // namespace minewire
