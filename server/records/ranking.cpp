#include "server/records/ranking.hpp"

#include "server/table/policy.hpp"

namespace minewire {
namespace {

// Well beyond the best human games, so that only a program is ever caught.
constexpr int kMaxBbbvPerSecond = 15;

// Below these, a fast time is the board's doing and not the player's.
int least_bbbv(Level level) {
  switch (level) {
    case Level::intermediate: return 30;
    case Level::expert: return 100;
    default: return 2;
  }
}

}  // namespace

std::optional<Unranked> why_unrankable(const GameRecord& game) {
  const Terms& terms = game.terms;
  if (const auto reason = policy_of(terms.kind).never_ranked) return reason;
  if (!terms.spec.level()) return Unranked::custom;
  if (terms.known_board) return Unranked::known_board;
  if (terms.spec.grade) return Unranked::chosen_grade;
  if (terms.rules.cascade) return Unranked::cascade;
  return game.spoiled_by;
}

std::optional<Unranked> why_unranked(const GameRecord& game, const Statistics& statistics) {
  if (game.status != Status::won) return Unranked::lost;
  if (const auto reason = why_unrankable(game)) return reason;
  // The 3BV of a board that everyone plays favours nobody.
  if (!policy_of(game.terms.kind).shared_board && statistics.bbbv < least_bbbv(*game.terms.spec.level())) {
    return Unranked::low_bbbv;
  }
  // The first click starts the clock, so it takes no time.
  const Millis least_time = Millis(1000) * (statistics.bbbv - 1) / kMaxBbbvPerSecond;
  if (!game.terms.bot && game.clock.banked < least_time) return Unranked::pace;
  return std::nullopt;
}

}  // namespace minewire
