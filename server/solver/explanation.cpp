#include "server/solver/explanation.hpp"

#include <ranges>

#include "server/solver/ladder.hpp"
#include "server/solver/pattern.hpp"
#include "server/solver/proof.hpp"

namespace minewire::solver {
namespace {

constexpr int64_t kStepsBudget = kRequestSteps / 10;
constexpr size_t kMostCellsInSteps = 20'000;

Advice resting_on(const Rung& rung, Advice advice) {
  if (rung.reason == Reason::count) advice.phrase = {PhraseKey::count_given};
  return advice;
}

std::vector<Spot> safe_targets(const Position& position, const std::vector<Point>& preferred) {
  const std::vector<Spot> all = position.all(Fact::safe);
  std::vector<Spot> chosen = all;
  std::erase_if(chosen, [&](Spot cell) { return std::ranges::count(preferred, position.point(cell)) == 0; });
  return chosen.empty() ? all : chosen;
}

// By as few numbers as possible, and then from as low on the ladder as possible.
Advice prove_safe(const Survey& survey, const std::vector<Point>& preferred, Ladder& ladder, Budget& budget) {
  ProofFinder finder(survey, safe_targets(survey.position(), preferred), budget);
  std::optional<Advice> by_pair;
  std::optional<Position> without_total;
  do {
    const Rung& rung = ladder.rungs().back();
    if (const auto advice = finder.by_single(ladder.view())) return resting_on(rung, *advice);
    if (!by_pair) {
      if (const auto advice = finder.by_pair(ladder.view())) by_pair = resting_on(rung, *advice);
    }
    if (rung.reason != Reason::count) without_total = ladder.view();
  } while (ladder.climb(budget));

  if (by_pair) return *by_pair;
  if (const auto advice = finder.by_chain(*without_total)) return *advice;
  return finder.by_count(*without_total);
}

// The easiest mines lean on none but the flagged ones, since any other would be easier still.
Advice prove_mine(const Board& board, const Survey& survey, const Ladder& ladder, Budget& budget) {
  if (const std::vector<Spot>& obvious = ladder.rungs().front().mines; !obvious.empty()) {
    return ProofFinder(survey, obvious, budget).by_single(Position(board)).value();
  }
  const Position& view = ladder.view();
  ProofFinder finder(survey, ladder.unmarked(), budget);
  if (const auto advice = finder.by_pair(view)) return *advice;
  if (const auto advice = finder.by_chain(view)) return *advice;
  return finder.by_count(view);
}

Advice prove_step(const Survey& survey, const Position& view, Reason reason, Spot mine, Budget& budget) {
  ProofFinder finder(survey, {mine}, budget);
  switch (reason) {
    case Reason::single: return finder.by_single(view).value();
    case Reason::pair: return finder.by_pair(view).value();
    case Reason::chain: return finder.chain_to(view, mine, budget);
    default: return finder.by_count(view);
  }
}

// Goes down the ladder, proving the mines that the advice leans on, and then those that their proofs do.
std::vector<Advice> steps_to(const Advice& advice, const Survey& survey, const Ladder& ladder,
                             Budget& whole) {
  Budget budget(kStepsBudget, whole);
  Position view = ladder.view();
  std::vector<bool> needed(view.spots());
  for (const Point at : advice.given) needed[view.spot(at)] = true;

  std::vector<Advice> steps;
  size_t cells = 0;
  for (const auto& rung : ladder.rungs() | std::views::reverse) {
    for (const Spot mine : rung.mines) view.forget(mine);
    std::vector<Advice> proofs;
    for (const Spot mine : rung.mines) {
      if (!needed[mine]) continue;
      const Advice& proof = proofs.emplace_back(prove_step(survey, view, rung.reason, mine, budget));
      for (const Point at : proof.given) needed[view.spot(at)] = true;
      cells += proof.because.size() + proof.given.size();
      if (steps.size() + proofs.size() > kMostHintSteps || cells > kMostCellsInSteps) return {};
    }
    std::ranges::stable_sort(proofs, {}, [](const Advice& proof) { return proof.because.size(); });
    steps.insert(steps.begin(), proofs.begin(), proofs.end());
  }
  return steps;
}

}  // namespace

Hint explain(const Board& board, const Survey& survey, Fact claim, Budget& budget,
             const std::vector<Point>& preferred) {
  Ladder ladder(board, survey);
  Hint hint{claim == Fact::safe ? prove_safe(survey, preferred, ladder, budget)
                                : prove_mine(board, survey, ladder, budget)};
  hint.steps = steps_to(hint, survey, ladder, budget);
  if (hint.reason == Reason::single) hint.pattern = pattern_completed(hint.because.front(), hint.steps);
  return hint;
}

}  // namespace minewire::solver
