#include "server/review/luck.hpp"

#include <cmath>
#include <span>
#include <utility>

namespace minewire {

std::optional<double> pluck(const figures::Played& game, const Review& review) {
  if (!game.won) return std::nullopt;
  double luck = 0;
  bool started = game.head_start.clicks > 0;
  for (const Judgement& move : std::span(review.moves).subspan(game.head_start.clicks)) {
    if (move.hit_mine || move.verdict == Verdict::unjudged) return std::nullopt;
    if (move.verdict != Verdict::none && std::exchange(started, true)) luck -= std::log10(1 - move.risk);
  }
  return luck;
}

}  // namespace minewire
