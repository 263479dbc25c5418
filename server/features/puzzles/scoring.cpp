#include "server/features/puzzles/scoring.hpp"

#include <algorithm>

#include "server/store/learning.hpp"
#include "server/store/puzzles.hpp"

namespace minewire::features {
namespace {

// A new puzzle joins the library with its first answer. A program's answers say nothing of how hard a
// puzzle is for people.
void rate_both(store::Database& database, const PuzzleAnswer& answer, Rating& player) {
  const Exercise& exercise = answer.exercise;
  Rating rating =
      store::hold_puzzle_rating(database, exercise.id).value_or(puzzle::first_rating(exercise.rating));
  puzzle::rate_answer(player, rating, answer.correct);
  if (!answer.player.bot) {
    if (exercise.source == Exercise::Source::library) {
      store::save_puzzle_rating(database, exercise.id, rating);
    } else {
      store::add_puzzle(database, {exercise.id, exercise.puzzle.board, rating}, answer.moment);
    }
  }
  store::note_puzzle_seen(database, answer.player.id, exercise.id);
}

}  // namespace

Scored store_answer(store::Database& database, const PuzzleAnswer& answer) {
  const PlayerId& player = answer.player.id;
  const Exercise& exercise = answer.exercise;
  if (!store::hold_learner(database, player)) refuse(ErrorCode::bad_token, "this player has been deleted");

  puzzle::Skill skill = store::find_skill(database, player);
  const Rating before = skill.rating;
  if (exercise.rated()) {
    rate_both(database, answer, skill.rating);
    ++skill.rated_puzzles;
  }
  skill.best_run = std::max(skill.best_run, answer.run_score);
  store::save_skill(database, player, skill);
  if (answer.borrowed) store::note_puzzle_seen(database, player, *answer.borrowed);

  // A mistake may need several patterns, and may have been seen before, so it measures none.
  if (exercise.origin) {
    store::save_answered_mistake(database, player,
                                 {*exercise.origin, exercise.puzzle.board, answer.correct, answer.moment});
  } else {
    store::add_attempts(database, player, exercise.puzzle.theme,
                        puzzle::Attempts::one(answer.correct, answer.time));
  }
  return {before, skill.rating};
}

}  // namespace minewire::features
