#include "server/review/review.hpp"

#include "server/game/placement.hpp"
#include "server/review/take_in.hpp"
#include "server/solver/guess.hpp"

namespace minewire {
namespace {

using namespace solver;

// A hint reads the whole board several times, which its own budget does not count.
constexpr int64_t kHintStepsPerCell = 100;
constexpr int64_t kSurveyStepsPerCell = 5;

// Ten points, less what rounding may take from a difference of exactly that.
constexpr double kPoorMargin = 0.1 - 1e-9;

// Follows a game as its player saw it. What was proven stays proven, so most moves need no solving.
class Judge {
 public:
  explicit Judge(const Board& board) : board_(board), position_(board) {}

  // `cells` are those that a move is about to open.
  Judgement judge(const ShortList& cells, Budget& budget) {
    if (cells.size() == 0) return {};
    if (!started_) return {Verdict::start};
    position_.deduce();
    if (all_safe(cells)) return {Verdict::safe};

    if (!budget.spend(kSurveyStepsPerCell * board_.size().cells())) return {Verdict::unjudged};
    const Survey survey(position_, budget);
    if (all_safe(cells)) return {Verdict::safe};
    const std::optional<double> risk = survey.exact() ? risk_of(cells, survey, budget) : std::nullopt;
    if (!risk) return {Verdict::unjudged};
    if (position_.safe_cells() == 0) return judge_forced(cells, *risk, survey, budget);
    if (!budget.spend(kHintStepsPerCell * board_.size().cells())) return {Verdict::unjudged};
    const Hint hint = find_hint(board_, {}, budget);
    if (hint.kind != HintKind::safe) return {Verdict::unjudged};
    return {.verdict = Verdict::needless_guess, .risk = *risk, .instead = static_cast<const Advice&>(hint)};
  }

  void see(const Changes& changes) {
    take_in(position_, board_, changes);
    started_ |= std::ranges::any_of(
        changes, [&](int index) { return is_number(board_.at(index)) || is_shown_mine(board_.at(index)); });
  }

 private:
  bool all_safe(const ShortList& cells) const {
    return std::ranges::all_of(cells,
                               [&](int cell) { return position_.fact(position_.spot(cell)) == Fact::safe; });
  }

  Judgement judge_forced(const ShortList& cells, double risk, const Survey& survey, Budget& budget) const {
    const double lowest = survey.risk(survey.safest());
    bool poor = risk - lowest >= kPoorMargin;
    if (poor && cells.size() == 1 && risk < 1) {
      poor = best_guess(survey, budget).spot != position_.spot(*cells.begin());
      if (poor && budget.exhausted()) return {Verdict::unjudged};
    }
    return {.verdict = Verdict::forced_guess, .risk = risk, .lowest_risk = lowest, .poor = poor};
  }

  // The cells' risks depend on each other, so this counts the layouts in which all of them are safe.
  std::optional<double> risk_of(const ShortList& cells, const Survey& survey, Budget& budget) const {
    if (cells.size() == 1) return survey.risk(position_.spot(*cells.begin()));
    Position survived = position_;
    for (const int cell : cells) {
      const Spot spot = position_.spot(cell);
      if (survived.fact(spot) == Fact::mine) return 1;
      if (survived.is_unknown(spot)) survived.mark(spot, Fact::safe);
    }
    survived.deduce_singles();
    Counter counter;
    switch (counter.count(survived, budget)) {
      case Outcome::impossible: return 1;
      case Outcome::counted:
        return std::clamp(1 - counter.layouts() / survey.layouts(), kLeastDoubt, 1 - kLeastDoubt);
      case Outcome::too_hard: break;
    }
    return std::nullopt;
  }

  const Board& board_;
  Position position_;
  bool started_ = false;
};

// The first move on a board whose safe start was marked.
Judgement judge_start(int cell, const BoardCode& promise) {
  const std::vector<int> unsafe = mine_candidates(promise);
  if (!std::ranges::binary_search(unsafe, cell)) return {Verdict::start};
  return {.verdict = Verdict::needless_guess,
          .risk = promise.spec.mines / static_cast<double>(unsafe.size()),
          .instead = Advice{.kind = HintKind::safe, .at = promise.start, .reason = Reason::start}};
}

Loss blame(const Judgement& fatal, bool opened_mine_directly) {
  if (fatal.verdict == Verdict::unjudged) return Loss::unjudged;
  const bool avoidable =
      fatal.verdict == Verdict::needless_guess || fatal.poor || fatal.risk == 1 || !opened_mine_directly;
  return avoidable ? Loss::mistake : Loss::bad_luck;
}

}  // namespace

Review review_game(const Layout& layout, Rules rules, std::span<const TimedMove> moves,
                   const std::optional<BoardCode>& promise, int64_t steps) {
  const auto is_mine = [&](int index) { return layout.is_mine(index); };
  Minefield field(layout, rules);
  Judge judge(field.board());
  Budget early_budget(steps - steps / 3);
  Budget last_budget(steps / 3);

  Review review;
  review.moves.resize(moves.size());
  for (size_t i = 0; i < moves.size() && !field.blown() && !field.cleared(); ++i) {
    const ShortList cells = field.aimed_at(moves[i].move);
    Judgement& judgement = review.moves[i];
    judgement = judge.judge(cells, i + 1 == moves.size() ? last_budget : early_budget);
    if (judgement.verdict == Verdict::start && promise) judgement = judge_start(*cells.begin(), *promise);
    const int hits_before = field.mines_hit();
    judge.see(field.play(moves[i].move));
    judgement.hit_mine = field.mines_hit() > hits_before;
    if (field.blown()) review.loss = blame(judgement, std::ranges::any_of(cells, is_mine));
  }
  return review;
}

}  // namespace minewire
