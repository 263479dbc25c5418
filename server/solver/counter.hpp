#pragma once

#include <optional>
#include <vector>

#include "server/solver/tally.hpp"
#include "server/solver/wide.hpp"

namespace minewire::solver {

// Counts the layouts that fit a position, exactly. Counting again reuses the memory.
class Counter {
 public:
  // The position's singles have been deduced.
  Outcome count(const Position& position, Budget& budget);

  // After an impossible count: a number that cannot be met, unless it is the mine total that does not fit.
  std::optional<Spot> culprit() const { return culprit_; }

  // The fewest and the most mines that the clues allow beside them, whatever the total.
  std::pair<int, int> frontier_mines() const;

  // The rest is for a count that succeeded.
  const Frontier& frontier() const { return frontier_; }
  int interior_cells() const { return interior_cells_; }
  Wide layouts() const { return is_large_ ? large_.layouts() : Wide(small_.layouts()); }
  std::pair<int, int> component_mines(int component) const;

  // The chance that a cell is a mine. It is 0 or 1 only if no layout says otherwise.
  double interior_risk() const { return is_large_ ? large_.interior_risk() : small_.interior_risk(); }
  double risk(Spot unknown) const {
    return frontier_.contains(unknown) ? risks_[frontier_.group_at(unknown)] : interior_risk();
  }

  // Marks the cells that are the same in every layout.
  void mark_certain(Position& position) const;

 private:
  template <class Count>
  Outcome run(Tally<Count>& tally, int mines, Budget& budget);

  Frontier frontier_;
  StateGraph graph_;
  bool is_large_ = false;
  Tally<double> small_;
  Tally<Wide> large_;
  int interior_cells_ = 0;
  std::vector<double> risks_;
  std::optional<Spot> culprit_;
};

}  // namespace minewire::solver
