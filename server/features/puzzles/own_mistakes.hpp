#pragma once

#include "server/features/puzzles/desk.hpp"
#include "server/runtime/storage.hpp"

namespace minewire::features {

// Chooses among a player's own mistakes.
class OwnMistakes {
 public:
  // How long one that was missed rests, if there are others to give meanwhile.
  static constexpr Millis kRest{10 * 60'000};

  OwnMistakes(runtime::Storage& storage, runtime::SharedWorkers& solvers)
      : storage_(storage), solvers_(solvers) {}

  // One that was missed and has rested; else a new one, from the latest game that has any; else one that was
  // skipped; else one that is still resting. Refuses if there is none.
  runtime::Async<puzzle::Mistake> next(runtime::Payer payer, MistakeQueue& queue, Moment now);

 private:
  // Searches the first few of the games, as far as one that has mistakes, and takes those off the list.
  runtime::Async<> search(runtime::Payer payer, MistakeQueue& queue, std::vector<GameId>& games);

  runtime::Storage& storage_;
  runtime::SharedWorkers& solvers_;
};

}  // namespace minewire::features
