#include "server/solver/prover.hpp"

namespace minewire::solver {

void Findings::mark(Position& position) const {
  for (const Spot cell : safe) position.mark(cell, Fact::safe);
  for (const Spot cell : mines) position.mark(cell, Fact::mine);
}

Findings Prover::prove(const Position& position, std::span<const Spot> clues, Budget& budget,
                       size_t most_clues) {
  frontier_.build(position, clues);
  budget.spend(frontier_.steps());

  // Smallest first, so that a hopeless component cannot starve the others.
  std::vector<Component> components = frontier_.components();
  std::ranges::stable_sort(components, {}, [](const Component& c) { return c.clues.size(); });

  Findings findings;
  for (const Component& component : components) {
    if (component.clues.size() > most_clues) break;
    graph_.clear();
    const Outcome outcome = graph_.add(frontier_, component, budget);
    if (outcome == Outcome::impossible) findings.broken = frontier_.clues()[component.clues.front()].spot;
    if (outcome != Outcome::counted) continue;
    for (const auto& layer : graph_.layers()) {
      const ShortList& cells = frontier_.groups()[layer.group].cells;
      const auto always = [&](int mines) {
        return std::ranges::all_of(graph_.edges(layer),
                                   [&](const auto& edge) { return edge.mines == mines; });
      };
      if (always(0)) findings.safe.insert(findings.safe.end(), cells.begin(), cells.end());
      if (always(cells.size())) findings.mines.insert(findings.mines.end(), cells.begin(), cells.end());
    }
  }
  return findings;
}

}  // namespace minewire::solver
