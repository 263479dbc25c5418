#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "server/solver/state_graph.hpp"

namespace minewire::solver {

struct Findings {
  std::vector<Spot> safe;
  std::vector<Spot> mines;
  std::optional<Spot> broken;  // a clue of a component that has no layout

  bool empty() const { return safe.empty() && mines.empty(); }
  void mark(Position& position) const;
};

// Finds all that some clues prove without the mine total, in integers alone.
class Prover {
 public:
  // Skips the components that have more than `most_clues` or are too hard.
  Findings prove(const Position& position, std::span<const Spot> clues, Budget& budget,
                 size_t most_clues = std::numeric_limits<size_t>::max());

 private:
  Frontier frontier_;
  StateGraph graph_;
};

}  // namespace minewire::solver
