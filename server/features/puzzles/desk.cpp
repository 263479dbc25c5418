#include "server/features/puzzles/desk.hpp"

#include <algorithm>

#include "server/wire/games.hpp"
#include "server/wire/puzzles.hpp"

namespace minewire::features {
namespace {

constexpr size_t kExercisesKept = 32;

}  // namespace

protocol::Puzzle Exercise::spell() const {
  protocol::Puzzle spelled{.puzzle = id,
                           .rows = wire::rows_of(puzzle.board),
                           .mines = puzzle.board.mines(),
                           .rating = rating,
                           .rated = rated()};
  if (source == Source::drill) spelled.theme = name_of(puzzle.theme);
  if (origin) {
    spelled.theme = wire::kOwnMistakes;
    spelled.from_game = origin->game;
  }
  return spelled;
}

ExercisePtr PuzzleDesk::give(Exercise exercise, Instant now) {
  exercise.given_at = now;
  if (exercise.source == Exercise::Source::library) borrowed = exercise.id;
  if (latest_.size() == kExercisesKept) latest_.pop_back();
  return latest_.emplace_front(std::make_shared<Exercise>(std::move(exercise)));
}

ExercisePtr PuzzleDesk::unanswered(const PuzzleId& id) const {
  const auto found = std::ranges::find(latest_, id, &Exercise::id);
  ExercisePtr exercise = found != latest_.end() ? *found : run_exercise;
  if (!exercise || exercise->id != id) {
    refuse(ErrorCode::not_found, Key{"puzzle_gone"}, "puzzle is not one of your latest; ask for another");
  }
  if (exercise->answered) {
    refuse(ErrorCode::not_allowed, Key{"puzzle_answered"}, "that puzzle has been answered already");
  }
  return exercise;
}

protocol::PuzzleRun PuzzleDesk::spell_run(Instant now) const {
  if (!run) refuse(ErrorCode::not_found, Key{"no_run"}, "there is no run; start one with puzzle_run");
  protocol::PuzzleRun spelled = wire::spell(*run, now);
  if (!spelled.over) spelled.next = run_exercise->spell();
  return spelled;
}

}  // namespace minewire::features
