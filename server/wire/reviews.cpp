#include "server/wire/reviews.hpp"

#include <algorithm>

#include "server/figures/figures.hpp"
#include "server/figures/plan.hpp"
#include "server/review/coach.hpp"
#include "server/review/luck.hpp"
#include "server/table/policy.hpp"
#include "server/wire/help.hpp"
#include "server/wire/replays.hpp"

namespace minewire::wire {
namespace {

protocol::Judgement judgement_of(const Judgement& move) {
  protocol::Judgement judged{move.verdict};
  if (move.hit_mine) judged.hit_mine = true;
  if (move.verdict == Verdict::forced_guess || move.verdict == Verdict::needless_guess) {
    judged.risk = move.risk;
  }
  if (move.verdict == Verdict::forced_guess) judged.lowest_risk = move.lowest_risk;
  if (move.poor) judged.poor = true;
  if (move.instead) judged.instead = spell(*move.instead);
  return judged;
}

protocol::Coach coach_of(const Coaching& coaching) {
  protocol::Coach spelled{coaching.solved, coaching.usual_pause};
  for (const auto& [move, pause, hint] : coaching.hesitations) {
    spelled.hesitations.push_back({move, pause, hint ? std::optional(explanation_of(*hint)) : std::nullopt});
  }
  for (const auto& [move, kind] : coaching.spare.wasted) spelled.wasted.push_back({move, kind});
  for (const auto& [kind, at, moves, saved] : coaching.spare.shortcuts) {
    spelled.shortcuts.push_back({kind, at, moves, saved});
  }
  for (const auto& [kind, time, move, clicks] : coaching.costs) {
    spelled.costs.push_back({kind, time, move, clicks});
  }
  return spelled;
}

}  // namespace

Reviewed::Reviewed(const GameRecord& record, const PointerPath& pointer)
    : game_(figures::played_in(record)),
      review_(review_game(game_.layout, game_.rules, game_.moves,
                          promised_start(record) ? record.code : std::nullopt)),
      path_(length_on(game_.layout.size(), pointer)) {}

Reviewed::Reviewed(const formats::Replay& replay)
    : game_{.layout = replay.layout,
            .moves = replay.moves,
            .won = replay.result.status == Status::won,
            .time = replay.result.time,
            .clicks = replay.result.clicks,
            .head_start = replay.head_start},
      review_(review_game(game_.layout, game_.rules, game_.moves)),
      path_(replay.path) {
  std::fill_n(review_.moves.begin(), replay.head_start.clicks, Judgement{});  // not the player's moves
}

protocol::Figures Reviewed::figures() const {
  const figures::Figures found = figures::figures_of(game_);
  return {.zini = found.zini,
          .hzini = found.human_zini,
          .left_effective = found.left_effective,
          .right_effective = found.right_effective,
          .double_effective = found.double_effective,
          .nf = found.no_flag,
          .pluck = pluck(game_, review_),
          .path = path_,
          .rates = found.rates};
}

protocol::Figures Reviewed::figures_and_plan(bool with_changes) const {
  std::vector<TimedMove> plan;
  for (const Move& move : figures::best_plan(game_.layout)) plan.push_back({.move = move});
  protocol::Figures spelled = figures();
  spelled.best_plan.emplace();
  for (protocol::Move& move : moves_of(game_.layout, {}, plan, with_changes)) {
    spelled.best_plan->push_back({move.op, move.at, std::move(move.effect)});
  }
  return spelled;
}

body::Review Reviewed::whole(bool with_changes) const {
  body::Review spelled{.loss = review_.loss, .figures = figures_and_plan(with_changes)};
  for (const Judgement& move : review_.moves) spelled.verdicts.push_back(judgement_of(move));
  if (std::ranges::all_of(game_.moves, [](const TimedMove& timed) { return timed.seat == 0; })) {
    spelled.coach = coach_of(coach(game_, review_));
  }
  return spelled;
}

}  // namespace minewire::wire
