#pragma once

#include <algorithm>
#include <numeric>
#include <random>

#include "server/figures/played.hpp"

namespace minewire {

inline TimedMove reveal_at(int ms, int x, int y) {
  return {Millis(ms), {Action::reveal, {x, y}}};
}

inline TimedMove flag_at(int ms, int x, int y) {
  return {Millis(ms), {Action::toggle_flag, {x, y}}};
}

inline TimedMove chord_at(int ms, int x, int y) {
  return {Millis(ms), {Action::chord, {x, y}}};
}

inline GameRecord record_of(const std::vector<std::string>& rows, const std::vector<TimedMove>& moves,
                            Rules rules = {}) {
  const auto layout = std::make_shared<const Layout>(Layout::from_rows(rows));
  Game game({"g"}, {.spec = {layout->size(), layout->mines()}, .rules = rules});
  game.lay(layout, std::nullopt);
  for (const TimedMove& timed : moves) game.play(timed.move, Instant(timed.time));
  game.forfeit(Instant(moves.back().time));
  return game.record();
}

inline figures::Played game_of(const std::vector<std::string>& rows, const std::vector<TimedMove>& moves,
                               Rules rules = {}) {
  return figures::played_in(record_of(rows, moves, rules));
}

inline Layout random_layout(Size size, int mines, unsigned seed) {
  std::vector<int> cells(size.cells());
  std::iota(cells.begin(), cells.end(), 0);
  std::shuffle(cells.begin(), cells.end(), std::mt19937(seed));
  return {size, std::span(cells).first(mines)};
}

}  // namespace minewire
