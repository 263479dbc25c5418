#pragma once

#include "server/game/record.hpp"

namespace minewire {

// How a finished game went, with nothing of where its mines are.
struct Ghost {
  struct Stride {
    Millis time{};
    int opened = 0;  // safe cells, by then
  };

  static constexpr int kMostStrides = 1'000;

  std::optional<Point> start;  // the first cell that was opened, if it was safe
  std::vector<Stride> progress;
};

Ghost ghost_of(const GameRecord& game);

}  // namespace minewire
