#include "server/features/rooms/computer.hpp"

#include <cmath>

#include "server/game/random_stream.hpp"
#include "server/solver/analysis.hpp"

namespace minewire::features {
namespace {

using runtime::Async;

// A computer never chords, so these make about 0.5, 1.2 and 2.5 3BV a second.
Millis time_per_click(Pace pace) {
  return Millis(std::array{1500, 620, 300}.at(static_cast<size_t>(pace)));
}

// None if the solvers have no time for it just now.
Async<std::vector<Point>> cells_to_open(runtime::SharedWorkers& solvers, runtime::Payer payer, Board board) {
  const auto solve = [&] {
    Step step = next_step(board);
    if (step.guess) step.safe = {*step.guess};
    return step.safe;
  };
  std::vector<Point> cells;
  try {
    cells = co_await solvers.run(payer, solve);
  } catch (const Refusal&) {
    cells.clear();
  }
  co_return cells;
}

}  // namespace

Async<> play_as_computer(net::Loop& loop, runtime::SharedWorkers& solvers, runtime::Payer payer,
                         TablePtr table, PlayerId seat, Pace pace) {
  const Game& game = table->game();
  RandomStream random(game.id().text);
  Point hand = game.board().size().centre();
  std::vector<Point> targets;
  while (!game.over()) {
    std::erase_if(targets, [&](Point cell) { return !can_open(game.board().at(cell)); });
    if (targets.empty()) targets = co_await cells_to_open(solvers, payer, game.board());

    const Millis thinking = time_per_click(pace) * (50 + random.below(101)) / 100;
    const Millis delay = std::max(thinking, table->frozen_for(seat, loop.now()).value_or(Millis{}));
    co_await runtime::sleep_for(loop, delay);
    const Now now = loop.clocks();
    if (targets.empty() || game.over() || table->is_out_of_time(now.instant)) continue;

    // Like a hand, it works its way along from where it is.
    hand = std::ranges::min(targets, {},
                            [&](Point cell) { return std::hypot(cell.x - hand.x, cell.y - hand.y); });
    const Move click{Action::reveal, hand};
    table->play(seat, {&click, 1}, now);
  }
}

}  // namespace minewire::features
