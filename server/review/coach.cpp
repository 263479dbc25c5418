#include "server/review/coach.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "server/figures/clicks.hpp"
#include "server/review/median.hpp"

namespace minewire {
namespace {

constexpr size_t kMostHesitations = 5;
constexpr size_t kMostCosts = 3;
constexpr Millis kLeastLoss{300};  // for a hesitation
constexpr Millis kLeastCost{50};
constexpr int64_t kStepsPerHint = solver::kRequestSteps / 20;

// From one move that did something to the next. The clicks between those were wasted.
struct Pause {
  int after = 0;
  int until = 0;
  Millis length{};
};

std::vector<Pause> pauses_in(const figures::Played& game, const Review& review) {
  const std::vector<bool> effective = figures::effective_moves(game.layout, game.rules, game.moves);
  std::vector<Pause> pauses;
  std::optional<int> last;
  for (int move = 0; move < std::ssize(game.moves); ++move) {
    if (!effective[move] && !review.moves[move].hit_mine) continue;
    const Millis length = last ? game.moves[move].time - game.moves[*last].time : Millis{};
    if (length > Millis{}) pauses.push_back({*last, move, length});
    last = move;
  }
  return pauses;
}

std::optional<Hint> hint_before(const figures::Played& game, size_t move) {
  Minefield field(game.layout, game.rules);
  for (size_t i = 0; i < move; ++i) field.play(game.moves[i].move);
  const Board board = field.board();

  HintOptions options{.may_be_mine = false};
  for (; move < game.moves.size() && options.about.empty(); ++move) {
    for (const int cell : field.aimed_at(game.moves[move].move)) {
      options.about.push_back(board.size().point(cell));
    }
    field.play(game.moves[move].move);
  }
  solver::Budget budget(kStepsPerHint);
  Hint hint = find_hint(board, options, budget);
  if (hint.kind == HintKind::guess && !hint.exact) return std::nullopt;
  return hint;
}

// A spare click is charged the time since the click before it, up to the usual pause: more than that was
// spent on thinking. One inside a hesitation has been charged already.
std::vector<Cost> costs_of_clicks(const figures::Played& game, const Coaching& coaching,
                                  const std::vector<Pause>& charged) {
  const auto time_of = [&](int move) {
    const auto holds = [&](const Pause& pause) { return pause.after < move && move < pause.until; };
    if (move == 0 || std::ranges::any_of(charged, holds)) return Millis{};
    return std::min(game.moves[move].time - game.moves[move - 1].time, coaching.usual_pause);
  };
  std::map<CostKind, Cost> totals;
  const auto charge = [&](CostKind kind, int move, int clicks, Millis time) {
    Cost& total = totals.try_emplace(kind, Cost{.kind = kind, .move = move}).first->second;
    total.clicks += clicks;
    total.time += time;
  };
  for (const auto& [move, kind] : coaching.spare.wasted) {
    charge(kind == Waste::unused_flag ? CostKind::unused_flags : CostKind::wasted_clicks, move, 1,
           time_of(move));
  }
  for (const auto& [kind, at, moves, saved] : coaching.spare.shortcuts) {
    Millis time{};
    for (const int move : moves) time += time_of(move);
    charge(kind == Shorter::chord ? CostKind::missed_chords : CostKind::needless_flags, moves.front(), saved,
           time * saved / std::ssize(moves));
  }
  std::vector<Cost> costs;
  costs.reserve(totals.size());
  for (const auto& [kind, total] : totals) costs.push_back(total);
  return costs;
}

}  // namespace

Coaching coach(const figures::Played& game, const Review& review) {
  Coaching coaching{.solved = figures::solved_after_each(game.layout, game.rules, game.moves),
                    .spare = find_spare_clicks(game)};
  std::vector<Pause> pauses = pauses_in(game, review);
  if (pauses.empty()) return coaching;
  std::vector<Millis> lengths(pauses.size());
  std::ranges::transform(pauses, lengths.begin(), &Pause::length);
  const Millis usual = coaching.usual_pause = median(std::move(lengths));

  std::erase_if(pauses,
                [&](const Pause& pause) { return pause.length - usual < std::max(usual, kLeastLoss); });
  std::ranges::stable_sort(pauses, std::greater(), &Pause::length);
  pauses.resize(std::min(pauses.size(), kMostHesitations));
  std::vector<Cost>& costs = coaching.costs = costs_of_clicks(game, coaching, pauses);
  for (const auto& [after, until, length] : pauses) {
    // A racer who has opened a mine is made to wait.
    if (review.moves[after].hit_mine) {
      costs.push_back({CostKind::mine, length - usual, after});
    } else {
      costs.push_back({CostKind::hesitation, length - usual, until});
      coaching.hesitations.push_back({until, length, hint_before(game, until)});
    }
  }

  std::erase_if(costs, [](const Cost& cost) { return cost.time < kLeastCost; });
  std::ranges::stable_sort(costs, std::greater(), &Cost::time);
  costs.resize(std::min(costs.size(), kMostCosts));
  return coaching;
}

}  // namespace minewire
