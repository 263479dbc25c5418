#include "server/solver/counter.hpp"

namespace minewire::solver {
namespace {

// n cells have at most 2^n layouts, and a double reaches 2^1023.
constexpr int kMostCellsForDouble = 1000;

}  // namespace

Outcome Counter::count(const Position& position, Budget& budget) {
  culprit_ = position.broken();
  if (culprit_) return Outcome::impossible;

  frontier_.build(position, position.clues());
  interior_cells_ = position.unknown_cells() - static_cast<int>(frontier_.cells().size());
  if (!budget.spend(2 * position.spots() + frontier_.steps())) return Outcome::too_hard;

  graph_.clear();
  for (const Component& component : frontier_.components()) {
    const Outcome outcome = graph_.add(frontier_, component, budget);
    if (outcome == Outcome::impossible) culprit_ = frontier_.clues()[component.clues.front()].spot;
    if (outcome != Outcome::counted) return outcome;
  }
  is_large_ = position.unknown_cells() > kMostCellsForDouble;
  return is_large_ ? run(large_, position.mines_left(), budget) : run(small_, position.mines_left(), budget);
}

template <class Count>
Outcome Counter::run(Tally<Count>& tally, int mines, Budget& budget) {
  const Outcome outcome = tally.count(frontier_, graph_, interior_cells_, mines, budget);
  if (outcome == Outcome::counted) tally.find_risks(frontier_, graph_, risks_);
  return outcome;
}

std::pair<int, int> Counter::frontier_mines() const {
  return is_large_ ? large_.frontier_mines() : small_.frontier_mines();
}

std::pair<int, int> Counter::component_mines(int component) const {
  const int state = graph_.parts()[component].last_state;
  return is_large_ ? large_.mines_at(state) : small_.mines_at(state);
}

void Counter::mark_certain(Position& position) const {
  const auto mark_if_certain = [&](Spot cell) {
    if (risk(cell) == 0) position.mark(cell, Fact::safe);
    if (risk(cell) == 1) position.mark(cell, Fact::mine);
  };
  if (interior_cells_ > 0 && (interior_risk() == 0 || interior_risk() == 1)) {
    std::ranges::for_each(position.all(Fact::unknown), mark_if_certain);
  } else {
    std::ranges::for_each(frontier_.cells(), mark_if_certain);
  }
}

}  // namespace minewire::solver
