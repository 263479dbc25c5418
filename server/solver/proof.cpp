#include "server/solver/proof.hpp"

#include "server/solver/pattern.hpp"

namespace minewire::solver {
namespace {

constexpr int64_t kProofSteps = kRequestSteps / 10;
constexpr size_t kMostChainsCompared = 16;

// The clues that shared cells link to `cell`, nearest first.
std::vector<Spot> clues_outward(const Position& view, Spot cell) {
  std::vector<Spot> clues;
  std::vector<bool> seen(view.spots());
  const auto add_clues_of = [&](Spot unknown) {
    for (const int offset : view.offsets()) {
      if (!view.is_clue(unknown + offset) || seen[unknown + offset]) continue;
      seen[unknown + offset] = true;
      clues.push_back(unknown + offset);
    }
  };
  add_clues_of(cell);
  for (size_t next = 0; next < clues.size();) {
    std::ranges::for_each(view.unknown_around(clues[next++]), add_clues_of);
  }
  return clues;
}

Phrase single_phrase(int number, bool safe) {
  if (number == 0) return {PhraseKey::single_zero};
  if (number == 1) return {safe ? PhraseKey::single_safe_one : PhraseKey::single_mine_one};
  return {safe ? PhraseKey::single_safe : PhraseKey::single_mine, {{"number", number}}};
}

// A remote cell can be safe without this: the clues may allow fewer mines, but in no number that fits the
// total.
bool clues_need_every_mine(Position view, Budget& budget) {
  view.deduce_singles();
  Counter counter;
  return counter.count(view, budget) == Outcome::counted &&
         counter.frontier_mines().first == view.mines_left();
}

}  // namespace

std::optional<Advice> ProofFinder::by_single(const Position& view) const {
  std::vector<Spot> clues = clues_beside_targets(view);
  std::ranges::stable_sort(clues, {}, [&](Spot clue) { return view.number(clue); });
  for (const Spot clue : clues) {
    if (view.need(clue) != (safe_ ? 0 : view.unknown_count(clue))) continue;
    if (const auto cell = target_among(view.unknown_around(clue))) {
      return advise(view, *cell, Reason::single, {clue}, single_phrase(view.number(clue), safe_));
    }
  }
  return std::nullopt;
}

std::optional<Advice> ProofFinder::by_pair(const Position& view) const {
  std::optional<Advice> found;
  for (const Spot clue : clues_beside_targets(view)) {
    for (const Pair& pair : view.pairs(clue)) {
      const auto cell = target_among(safe_ ? pair.safe : pair.mines);
      if (!cell) continue;
      const auto pattern = pattern_of(view, pair);
      if (found && !pattern) continue;
      found = advise(view, *cell, Reason::pair, {pair.greater, pair.lesser},
                     {safe_ ? PhraseKey::pair_safe : PhraseKey::pair_mine,
                      {{"first", view.number(pair.greater)},
                       {"second", view.number(pair.lesser)},
                       {"shared", view.need(pair.lesser)}}});
      found->pattern = pattern;
      if (pattern) return found;
    }
  }
  return found;
}

std::optional<Advice> ProofFinder::by_chain(const Position& view) {
  // A survey that is not exact never used the total, so whatever it proved has a chain.
  std::vector<Spot> cells = survey_.exact() ? targets_proven(view, view.clues(), budget_) : targets_;
  cells.resize(std::min(cells.size(), kMostChainsCompared));
  Budget budget(kProofSteps, budget_);
  std::optional<Advice> best;
  for (const Spot cell : cells) {
    Advice advice = chain_to(view, cell, budget);
    if (!best || advice.because.size() < best->because.size()) best = std::move(advice);
  }
  return best;
}

// Takes in clues outward from the cell until they prove it, then drops each one that can be spared.
Advice ProofFinder::chain_to(const Position& view, Spot cell, Budget& budget) {
  const auto proves = [&](std::span<const Spot> clues) {
    return !budget.exhausted() && std::ranges::count(targets_proven(view, clues, budget), cell) > 0;
  };
  std::vector<Spot> chain = clues_outward(view, cell);
  size_t enough = 4;
  while (enough < chain.size() && !proves(std::span(chain).first(enough))) enough *= 2;
  chain.resize(std::min(enough, chain.size()));
  for (int i = static_cast<int>(chain.size()) - 1; i >= 0 && !budget.exhausted(); --i) {
    std::vector<Spot> shorter = chain;
    shorter.erase(shorter.begin() + i);
    if (proves(shorter)) chain = std::move(shorter);
  }
  return advise(
      view, cell, Reason::chain, chain,
      {safe_ ? PhraseKey::chain_safe : PhraseKey::chain_mine, {{"numbers", static_cast<int>(chain.size())}}});
}

Advice ProofFinder::by_count(const Position& view) const {
  const auto remote = std::ranges::find_if(targets_, [&](Spot cell) {
    return std::ranges::none_of(view.offsets(), [&](int offset) { return view.is_clue(cell + offset); });
  });
  const bool is_remote = remote != targets_.end();
  Phrase phrase{PhraseKey::count_mine, {{"mines", view.mines_left()}}};
  if (safe_) {
    phrase.key = is_remote && clues_need_every_mine(view, budget_) ? PhraseKey::count_elsewhere
                                                                   : PhraseKey::count_safe;
  }
  if (view.mines_left() == 0) phrase = {PhraseKey::count_done};
  Advice advice = advise(view, is_remote ? *remote : targets_.front(), Reason::count, view.clues(), phrase);

  // The count starts from every known mine, wherever it lies.
  advice.given.clear();
  for (const Spot mine : view.all(Fact::mine)) advice.given.push_back(view.point(mine));
  return advice;
}

std::optional<Spot> ProofFinder::target_among(const ShortList& cells) const {
  const auto* found = std::ranges::find_if(cells, [&](Spot cell) { return is_target(cell); });
  return found == cells.end() ? std::nullopt : std::optional(*found);
}

// In row order.
std::vector<Spot> ProofFinder::clues_beside_targets(const Position& view) const {
  std::vector<Spot> clues;
  for (const Spot cell : targets_) {
    for (const int offset : view.offsets()) {
      if (view.is_clue(cell + offset)) clues.push_back(cell + offset);
    }
  }
  std::ranges::sort(clues);
  clues.erase(std::unique(clues.begin(), clues.end()), clues.end());
  return clues;
}

std::vector<Spot> ProofFinder::targets_proven(const Position& view, std::span<const Spot> clues,
                                              Budget& budget) {
  Findings findings = prover_.prove(view, clues, budget);
  std::vector<Spot> cells = std::move(safe_ ? findings.safe : findings.mines);
  std::erase_if(cells, [&](Spot cell) { return !is_target(cell); });
  return cells;
}

Advice ProofFinder::advise(const Position& view, Spot cell, Reason reason, const std::vector<Spot>& because,
                           Phrase phrase) const {
  Advice advice{.kind = safe_ ? HintKind::safe : HintKind::mine,
                .at = view.point(cell),
                .probability = survey_.risk(cell),
                .reason = reason,
                .phrase = std::move(phrase)};
  std::vector<bool> listed(view.spots());
  for (const Spot clue : because) {
    advice.because.push_back(view.point(clue));
    for (const int offset : view.offsets()) {
      if (view.fact(clue + offset) != Fact::mine || listed[clue + offset]) continue;
      listed[clue + offset] = true;
      advice.given.push_back(view.point(clue + offset));
    }
  }
  return advice;
}

}  // namespace minewire::solver
