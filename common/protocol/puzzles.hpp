#pragma once

#include "common/protocol/help.hpp"

// Puzzles, and what a player has learnt.
namespace minewire {

namespace protocol {

BOOST_DEFINE_ENUM_CLASS(RunAction, start, read, end)

// A whole position, as `analyze` takes it. Every flag is a proven mine.
struct Puzzle {
  PuzzleId puzzle;
  Grid rows;
  int mines = 0;
  int rating = 0;  // the puzzle's
  bool rated = false;
  std::optional<std::string> theme;  // if it was asked for
  std::optional<GameId> from_game;   // with `mine`
};
BOOST_DESCRIBE_STRUCT(Puzzle, (), (puzzle, rows, mines, rating, rated, theme, from_game))

// As many puzzles as possible in three minutes.
struct PuzzleRun {
  int solved = 0;
  int lives = 0;  // the misses that it takes to end the run
  Millis left_ms{};
  bool over = false;
  int best = 0;                // with this run
  bool personal_best = false;  // this run has passed all earlier ones
  std::optional<Puzzle> next;  // until it is over
};
BOOST_DESCRIBE_STRUCT(PuzzleRun, (), (solved, lives, left_ms, over, best, personal_best, next))

struct PatternProgress {
  std::string theme;
  int tried = 0;
  int solved = 0;
  std::optional<Millis> reading_ms;  // the mean of the right answers
};
BOOST_DESCRIBE_STRUCT(PatternProgress, (), (theme, tried, solved, reading_ms))

struct Learning {
  std::vector<std::string> lessons;  // those that are done
  int rating = 0;
  std::optional<bool> provisional;
  int rated_puzzles = 0;
  int best_run = 0;
  std::vector<PatternProgress> patterns;  // every theme but `mine`, easiest first
  std::optional<std::string> weakest;     // a theme
};
BOOST_DESCRIBE_STRUCT(Learning, (),
                      (lessons, rating, provisional, rated_puzzles, best_run, patterns, weakest))

// A position from one of the player's games, and their latest answer to it.
struct AnsweredMistake {
  GameId game;
  Grid rows;
  int mines = 0;
  bool solved = false;
  Moment answered_at;
};
BOOST_DESCRIBE_STRUCT(AnsweredMistake, (), (game, rows, mines, solved, answered_at))

}  // namespace protocol

namespace message {

struct Puzzle {
  Always<"puzzle"> type;
  Flat<protocol::Puzzle> puzzle;
};
BOOST_DESCRIBE_STRUCT(Puzzle, (), (type, puzzle))

struct PuzzleResult {
  Always<"puzzle_result"> type;
  PuzzleId puzzle;
  bool correct = false;
  protocol::Cells safe;
  protocol::Cells proven_mines;  // those without a flag. Any other covered cell could be either
  protocol::Explanation hint;
  std::string theme;  // what the easiest proof needs: never `mine`
  Millis time_ms{};
  int rating = 0;  // the player's
  std::optional<bool> provisional;
  std::optional<int> rating_change;  // if the puzzle was rated
  std::optional<protocol::PuzzleRun> run;
};
BOOST_DESCRIBE_STRUCT(PuzzleResult, (),
                      (type, puzzle, correct, safe, proven_mines, hint, theme, time_ms, rating, provisional,
                       rating_change, run))

struct PuzzleRun {
  Always<"puzzle_run"> type;
  Flat<protocol::PuzzleRun> run;
};
BOOST_DESCRIBE_STRUCT(PuzzleRun, (), (type, run))

struct Learning {
  Always<"progress"> type;
  Flat<protocol::Learning> learning;
};
BOOST_DESCRIBE_STRUCT(Learning, (), (type, learning))

}  // namespace message

namespace request {

struct Puzzle {
  using Reply = message::Puzzle;
  Always<"puzzle"> op;
  std::optional<std::string> theme;
};
BOOST_DESCRIBE_STRUCT(Puzzle, (), (op, theme))

struct PuzzleAnswer {
  using Reply = message::PuzzleResult;
  Always<"puzzle_answer"> op;
  PuzzleId puzzle;
  int64_t x = 0;
  int64_t y = 0;
};
BOOST_DESCRIBE_STRUCT(PuzzleAnswer, (), (op, puzzle, x, y))

struct PuzzleRun {
  using Reply = message::PuzzleRun;
  Always<"puzzle_run"> op;
  std::optional<protocol::RunAction> action;
};
BOOST_DESCRIBE_STRUCT(PuzzleRun, (), (op, action))

struct Learning {
  using Reply = message::Learning;
  Always<"progress"> op;
};
BOOST_DESCRIBE_STRUCT(Learning, (), (op))

}  // namespace request
}  // namespace minewire
