#pragma once

#include <deque>
#include <memory>
#include <unordered_set>

#include "common/protocol/puzzles.hpp"
#include "server/puzzle/mistakes.hpp"
#include "server/puzzle/run.hpp"

namespace minewire::features {

// A puzzle that a player has been given.
struct Exercise {
  enum class Source { drill, run, own_mistake, new_rated, library };

  Source source{};
  puzzle::Puzzle puzzle;
  PuzzleId id;
  int rating = 0;
  std::optional<puzzle::Origin> origin;  // of an own mistake
  Instant given_at;
  bool answered = false;

  bool rated() const { return source == Source::new_rated || source == Source::library; }
  protocol::Puzzle spell() const;
};

using ExercisePtr = std::shared_ptr<Exercise>;

// How far the search through a player's games has come.
struct MistakeQueue {
  std::unordered_set<GameId> searched;
  std::deque<puzzle::Mistake> unseen;
  std::deque<puzzle::Mistake> skipped;  // given, and not answered
};

// What a player has in hand. It is not stored: after a restart they ask for another puzzle.
class PuzzleDesk {
 public:
  ExercisePtr give(Exercise exercise, Instant now);

  // Refuses one that has been answered, or is no longer here.
  ExercisePtr unanswered(const PuzzleId& id) const;

  // With its next puzzle. Refuses if there has been no run.
  protocol::PuzzleRun spell_run(Instant now) const;

  std::optional<puzzle::Run> run;
  ExercisePtr run_exercise;
  MistakeQueue mistakes;

  // From the library, and not yet stored as seen. Until it is, the library would give it again.
  std::optional<PuzzleId> borrowed;

 private:
  std::deque<ExercisePtr> latest_;
};

}  // namespace minewire::features
