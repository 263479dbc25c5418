#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/time.hpp"
#include "server/puzzle/theme.hpp"
#include "server/records/rating.hpp"

namespace minewire::puzzle {

// A player's answers to one theme.
struct Attempts {
  int tried = 0;
  int solved = 0;
  Millis reading{};  // of the right answers, together

  static Attempts one(bool correct, Millis time);
  std::optional<Millis> mean_reading() const;
};

struct Skill {
  Rating rating;
  int rated_puzzles = 0;
  int best_run = 0;
};

// All that a player has learnt.
struct Progress {
  std::vector<std::string> lessons;
  Skill skill;
  ByTheme<Attempts> patterns;

  // Of the themes that were tried a few times, the one that is missed most, or else read most slowly.
  std::optional<Theme> weakest() const;
};

// Where a puzzle's rating starts. The solver's estimate is worth a few answers.
Rating first_rating(int difficulty);

// One answer is one game of Glicko-2 between the two.
void rate_answer(Rating& player, Rating& puzzle, bool correct);

}  // namespace minewire::puzzle
