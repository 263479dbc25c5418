#include "server/figures/figures.hpp"

#include <cmath>

#include "server/figures/clicks.hpp"
#include "server/figures/rates.hpp"
#include "server/figures/zini.hpp"

namespace minewire::figures {
namespace {

std::optional<double> ratio(double dividend, double divisor) {
  return divisor > 0 ? std::optional(dividend / divisor) : std::nullopt;
}

Rates rates_of(const Played& game, const Figures& figures) {
  const Layout& layout = game.layout;
  const std::vector<int> progress = solved_after_each(layout, game.rules, game.moves);
  const int bbbv = measure(layout, Board(layout.size(), layout.mines())).bbbv - game.head_start.bbbv;
  const int solved = progress.empty() ? 0 : progress.back() - game.head_start.bbbv;
  const int clicks = game.clicks - game.head_start.clicks;
  const int effective = figures.left_effective + figures.right_effective + figures.double_effective;
  const double seconds = std::chrono::duration<double>(game.time).count();

  Rates rates{.bbbv_s = ratio(solved, seconds),
              .ioe = ratio(solved, clicks),
              .correctness = ratio(effective, clicks),
              .throughput = ratio(solved, effective),
              .clicks_s = ratio(clicks, seconds),
              .effective_s = ratio(effective, seconds),
              .completion = ratio(solved, bbbv),
              .qg = qg(game.time, solved)};
  if (solved > 0 && seconds > 0) {
    rates.estimated_ms = Millis(std::llround(1000 * seconds * bbbv / solved));
    rates.rqp = seconds * seconds / solved;
  }
  // The rest compare the game with a whole board.
  if (game.head_start.clicks > 0) return rates;
  rates.stnb = stnb(level_of(layout.size(), layout.mines()), game.time, solved, bbbv);
  if (seconds > 1) rates.ios = std::log(bbbv) / std::log(seconds);
  const double done = rates.completion.value_or(0);
  rates.zini_s = ratio(figures.zini * done, seconds);
  rates.zne = ratio(figures.zini * done, clicks);
  rates.znt = ratio(figures.zini * done, effective);
  rates.hzne = ratio(figures.human_zini * done, clicks);
  rates.hznt = ratio(figures.human_zini * done, effective);
  return rates;
}

}  // namespace

Figures figures_of(const Played& game) {
  const Terrain terrain(game.layout);
  Figures figures{.zini = zini(terrain, ZiniKind::greedy).clicks,
                  .human_zini = zini(terrain, ZiniKind::human).clicks};
  const std::vector<bool> effective = effective_moves(game.layout, game.rules, game.moves);
  for (size_t i = game.head_start.clicks; i < game.moves.size(); ++i) {
    if (!effective[i]) continue;
    switch (game.moves[i].move.action) {
      case Action::reveal: ++figures.left_effective; break;
      case Action::chord: ++figures.double_effective; break;
      default: ++figures.right_effective;
    }
  }
  figures.no_flag = figures.right_effective == 0;
  figures.rates = rates_of(game, figures);
  return figures;
}

}  // namespace minewire::figures
