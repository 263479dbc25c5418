#pragma once

#include "server/solver/hint.hpp"
#include "server/solver/prover.hpp"
#include "server/solver/survey.hpp"

namespace minewire::solver {

// Looks for a proof of any one of its targets. It works in views: positions in which some of the proven
// mines, and nothing else, are marked. Those beside the proof's numbers become its premises.
class ProofFinder {
 public:
  // The targets are in row order, and unknown in every view. The survey has proven them all safe, or all
  // mines. There has to be one.
  ProofFinder(const Survey& survey, std::vector<Spot> targets, Budget& budget)
      : survey_(survey),
        targets_(std::move(targets)),
        safe_(survey.position().fact(targets_.front()) == Fact::safe),
        budget_(budget) {}

  std::optional<Advice> by_single(const Position& view) const;

  // One that has a name, if there is one.
  std::optional<Advice> by_pair(const Position& view) const;

  // The shortest of some.
  std::optional<Advice> by_chain(const Position& view);

  // For a target that is known to have a chain. Past the budget, the chain is longer than it need be.
  Advice chain_to(const Position& view, Spot cell, Budget& budget);

  Advice by_count(const Position& view) const;

 private:
  bool is_target(Spot cell) const { return std::ranges::binary_search(targets_, cell); }
  std::optional<Spot> target_among(const ShortList& cells) const;
  std::vector<Spot> clues_beside_targets(const Position& view) const;
  std::vector<Spot> targets_proven(const Position& view, std::span<const Spot> clues, Budget& budget);
  Advice advise(const Position& view, Spot cell, Reason reason, const std::vector<Spot>& because,
                Phrase phrase) const;

  const Survey& survey_;
  std::vector<Spot> targets_;
  bool safe_;
  Budget& budget_;
  Prover prover_;
};

}  // namespace minewire::solver
