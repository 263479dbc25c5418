#pragma once

#include "client/walkthrough.hpp"

namespace minewire::client {

// For a way to play as a user names it: nothing for rated puzzles, `run`, or a theme.
Request puzzle_request(const std::string& way);

// The puzzle in hand and what came of it, for both of the client's faces.
class PuzzleSitting {
 public:
  // False for a message that is about something else.
  bool follow(const Incoming& heard, SteadyTime now);

  std::optional<protocol::Puzzle> puzzle;
  std::optional<message::PuzzleResult> result;  // while `puzzle` is the one that it is for
  std::optional<protocol::PuzzleRun> run;
  Walkthrough proof;

  bool awaits_answer() const { return puzzle && !result && !(run && run->over); }
  Board board() const { return Board::from_rows(puzzle->rows, puzzle->mines); }
  int mines_left() const;
  Millis run_left(SteadyTime now) const;

  Request answer(Point at) const {
    return request::PuzzleAnswer{.puzzle = puzzle->puzzle, .x = at.x, .y = at.y};
  }
  // Another puzzle of the same kind, or another run.
  Request another() const { return puzzle_request(run ? "run" : puzzle->theme.value_or("")); }

  // As in "Rated puzzle, 1420", or a run's score.
  std::string heading(SteadyTime now) const;

 private:
  void show(const protocol::Puzzle& given);
  void show(const protocol::PuzzleRun& state, SteadyTime now);

  SteadyTime run_ends_;
};

// Right or wrong, and what that did to the player's rating.
std::string describe(const message::PuzzleResult& result);
std::vector<std::string> describe(const protocol::Learning& learning);

}  // namespace minewire::client
