#include "server/solver/proof.hpp"

#include "server/solver/prover.hpp"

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

// Looks for proofs in views: positions in which some of the proven mines, and nothing else, are marked.
class Explainer {
 public:
  Explainer(const Board& board, const Survey& survey, Fact claim, Budget& budget)
      : board_(board),
        survey_(survey),
        solved_(survey.position()),
        bare_(board),
        claim_(claim),
        budget_(budget) {}

  Advice explain() {
    // Mines that the player has flagged or can see at a glance make the best premises.
    const Position plain = view_with([&](Spot mine) { return is_flagged(mine) || is_obvious(mine); });
    if (auto advice = by_single(claim_ == Fact::safe ? plain : bare_)) return *advice;
    if (claim_ == Fact::mine) {
      if (auto advice = by_pair(plain)) return *advice;
      if (auto advice = by_chain(plain)) return *advice;
      return by_count(plain);
    }

    const Position full = view_with([](Spot) { return true; });
    const Position local = survey_.exact() ? view_without_total() : full;
    if (auto advice = by_single(local)) return *advice;
    if (auto advice = by_single(full)) return resting_on_total(*advice);
    if (auto advice = by_pair(plain)) return *advice;
    if (auto advice = by_pair(local)) return *advice;
    if (auto advice = by_pair(full)) return resting_on_total(*advice);
    if (auto advice = by_chain(local)) return *advice;
    return by_count(local);
  }

 private:
  bool is_flagged(Spot spot) const { return board_.at(bare_.point(spot)) == Cell::flag; }

  bool is_obvious(Spot mine) const {
    return std::ranges::any_of(bare_.offsets(), [&](int offset) {
      return bare_.is_clue(mine + offset) && bare_.need(mine + offset) == bare_.unknown_count(mine + offset);
    });
  }

  bool is_target(Spot cell) const {
    return solved_.fact(cell) == claim_ && (claim_ == Fact::safe || !is_flagged(cell));
  }

  template <class Spots>
  std::optional<Spot> target_among(const Spots& cells) const {
    const auto found = std::ranges::find_if(cells, [&](Spot cell) { return is_target(cell); });
    return found == cells.end() ? std::nullopt : std::optional(*found);
  }

  template <class Predicate>
  Position view_with(Predicate is_known) const {
    Position view = bare_;
    for (const Spot mine : solved_.all(Fact::mine)) {
      if (view.is_unknown(mine) && is_known(mine)) view.mark(mine, Fact::mine);
    }
    return view;
  }

  Position view_without_total() {
    Position deduced = bare_;
    deduced.deduce();
    prover_.prove(deduced, deduced.clues(), budget_).mark(deduced);
    return view_with([&](Spot mine) { return is_flagged(mine) || deduced.fact(mine) == Fact::mine; });
  }

  static Advice resting_on_total(Advice advice) {
    advice.phrase = {PhraseKey::count_given};
    return advice;
  }

  Advice advise(const Position& view, Spot cell, Reason reason, const std::vector<Spot>& because,
                Phrase phrase) const {
    Advice advice{.kind = claim_ == Fact::safe ? HintKind::safe : HintKind::mine,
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

  Phrase single_phrase(int number) const {
    const bool safe = claim_ == Fact::safe;
    if (number == 0) return {PhraseKey::single_zero};
    if (number == 1) return {safe ? PhraseKey::single_safe_one : PhraseKey::single_mine_one};
    return {safe ? PhraseKey::single_safe : PhraseKey::single_mine, {{"number", number}}};
  }

  std::optional<Advice> by_single(const Position& view) const {
    std::vector<Spot> clues = view.clues();
    std::ranges::stable_sort(clues, {}, [&](Spot clue) { return view.number(clue); });
    for (const Spot clue : clues) {
      if (view.need(clue) != (claim_ == Fact::safe ? 0 : view.unknown_count(clue))) continue;
      if (const auto cell = target_among(view.unknown_around(clue))) {
        return advise(view, *cell, Reason::single, {clue}, single_phrase(view.number(clue)));
      }
    }
    return std::nullopt;
  }

  std::optional<Advice> by_pair(const Position& view) const {
    const bool safe = claim_ == Fact::safe;
    for (const Spot clue : view.clues()) {
      for (const Pair& pair : view.pairs(clue)) {
        const auto cell = target_among(safe ? pair.safe : pair.mines);
        if (!cell) continue;
        return advise(view, *cell, Reason::pair, {pair.greater, pair.lesser},
                      {safe ? PhraseKey::pair_safe : PhraseKey::pair_mine,
                       {{"first", view.number(pair.greater)},
                        {"second", view.number(pair.lesser)},
                        {"shared", view.need(pair.lesser)}}});
      }
    }
    return std::nullopt;
  }

  std::vector<Spot> targets_proven(const Position& view, std::span<const Spot> clues, Budget& budget) {
    Findings findings = prover_.prove(view, clues, budget);
    std::vector<Spot> cells = std::move(claim_ == Fact::safe ? findings.safe : findings.mines);
    std::erase_if(cells, [&](Spot cell) { return !is_target(cell); });
    return cells;
  }

  // Takes in clues outward from the cell until they prove it, then drops each one that can be spared.
  std::vector<Spot> short_chain(const Position& view, Spot cell, Budget& budget) {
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
    return chain;
  }

  std::optional<Advice> by_chain(const Position& view) {
    // A survey that is not exact never used the total, so whatever it proved has a chain.
    std::vector<Spot> cells = survey_.exact() ? targets_proven(view, view.clues(), budget_) : targets(view);
    cells.resize(std::min(cells.size(), kMostChainsCompared));
    Budget budget(kProofSteps, budget_);
    std::optional<Advice> best;
    for (const Spot cell : cells) {
      const std::vector<Spot> chain = short_chain(view, cell, budget);
      if (best && best->because.size() <= chain.size()) continue;
      best = advise(view, cell, Reason::chain, chain,
                    {claim_ == Fact::safe ? PhraseKey::chain_safe : PhraseKey::chain_mine,
                     {{"numbers", static_cast<int>(chain.size())}}});
    }
    return best;
  }

  std::vector<Spot> targets(const Position& view) const {
    std::vector<Spot> cells = view.all(Fact::unknown);
    std::erase_if(cells, [&](Spot cell) { return !is_target(cell); });
    return cells;
  }

  // A remote cell can be safe without this: the clues may allow fewer mines, but in no number that fits the
  // total.
  bool clues_need_every_mine(Position view) const {
    view.deduce_singles();
    Counter counter;
    return counter.count(view, budget_) == Outcome::counted &&
           counter.frontier_mines().first == view.mines_left();
  }

  Advice by_count(const Position& view) const {
    const std::vector<Spot> cells = targets(view);
    const auto remote = std::ranges::find_if(cells, [&](Spot cell) {
      return std::ranges::none_of(view.offsets(), [&](int offset) { return view.is_clue(cell + offset); });
    });
    Phrase phrase{PhraseKey::count_mine, {{"mines", view.mines_left()}}};
    if (claim_ == Fact::safe) {
      phrase.key = remote != cells.end() && clues_need_every_mine(view) ? PhraseKey::count_elsewhere
                                                                        : PhraseKey::count_safe;
    }
    if (view.mines_left() == 0) phrase = {PhraseKey::count_done};
    Advice advice =
        advise(view, remote != cells.end() ? *remote : cells.front(), Reason::count, view.clues(), phrase);

    // The count starts from every known mine, wherever it lies.
    advice.given.clear();
    for (const Spot mine : view.all(Fact::mine)) advice.given.push_back(view.point(mine));
    return advice;
  }

  const Board& board_;
  const Survey& survey_;
  const Position& solved_;
  Position bare_;
  Fact claim_;
  Budget& budget_;
  Prover prover_;
};

}  // namespace

Advice explain(const Board& board, const Survey& survey, Fact claim, Budget& budget) {
  return Explainer(board, survey, claim, budget).explain();
}

}  // namespace minewire::solver
