#pragma once

#include "common/identity.hpp"
#include "server/features/puzzles/desk.hpp"
#include "server/records/rating.hpp"
#include "server/store/database.hpp"

namespace minewire::features {

struct PuzzleAnswer {
  Identity player;
  const Exercise& exercise;
  bool correct = false;
  Millis time{};
  Moment moment;
  int run_score = 0;                 // with this answer, if it is part of a run
  std::optional<PuzzleId> borrowed;  // see PuzzleDesk
};

struct Scored {
  Rating before;
  Rating after;
};

// Stores all that follows from an answer, and gives the player's rating.
Scored store_answer(store::Database& database, const PuzzleAnswer& answer);

}  // namespace minewire::features
