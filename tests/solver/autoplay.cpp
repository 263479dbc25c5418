#include "tests/solver/autoplay.hpp"

#include "server/game/minefield.hpp"
#include "server/solver/analysis.hpp"

namespace minewire {

Autoplay autoplay(const Layout& layout, Point start) {
  Autoplay game;
  Minefield field(layout);
  const auto reveal = [&](Point at) {
    if (!can_open(field.board().at(at))) return;
    game.moves.push_back({.move = {Action::reveal, at}});
    field.play(game.moves.back().move);
  };
  reveal(start);
  while (!field.blown() && !field.cleared()) {
    const Step step = next_step(field.board());
    for (const Point at : step.safe) reveal(at);
    if (step.guess) {
      ++game.guesses;
      reveal(*step.guess);
    }
  }
  game.won = field.cleared();
  return game;
}

}  // namespace minewire
