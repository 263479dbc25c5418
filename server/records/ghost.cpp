#include "server/records/ghost.hpp"

namespace minewire {

Ghost ghost_of(const GameRecord& game) {
  Minefield field(*game.layout, game.terms.rules);
  // On a large board, the moves within one step of the bar become one stride.
  const int step = field.safe_cells() / Ghost::kMostStrides + 1;
  Ghost ghost;
  for (const TimedMove& timed : game.log.moves()) {
    const int before = field.opened();
    field.play(timed.move);
    if (field.opened() == before) continue;
    if (before == 0) {
      ghost.start = timed.move.at;
    } else if (before / step == field.opened() / step) {
      ghost.progress.pop_back();
    }
    ghost.progress.push_back({timed.time, field.opened()});
  }
  return ghost;
}

}  // namespace minewire
