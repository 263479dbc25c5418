#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "server/solver/budget.hpp"
#include "server/solver/frontier.hpp"

namespace minewire::solver {

// All the ways to meet the clues of components, as paths through layers of states. Each layer decides how
// many mines one group holds. A state is what the half-finished clues still need, so partial layouts that
// leave the same needs share all further work.
class StateGraph {
 public:
  // A state has three bits for each half-finished clue.
  static constexpr int kMostUnfinished = 21;

  struct Edge {
    int from;
    int to;
    int mines;
  };

  struct Layer {
    int group;
    int first_edge;
    int end_edge;
  };

  // One component's part of the graph. Every path leads from `first_state` to `last_state`.
  struct Part {
    int first_layer;
    int end_layer;
    int first_state;
    int last_state;
  };

  void clear();

  // Adds a part for a component, none of whose clues needs eight mines.
  Outcome add(const Frontier& frontier, const Component& component, Budget& budget);

  int states() const { return static_cast<int>(needs_.size()); }
  const std::vector<Part>& parts() const { return parts_; }
  const std::vector<Layer>& layers() const { return layers_; }

  // Only those that lie on a whole path.
  std::span<const Edge> edges(const Layer& layer) const {
    return {edges_.data() + layer.first_edge, edges_.data() + layer.end_edge};
  }

 private:
  // A clue's place in the states, and how many of its cells later layers decide.
  struct Slot {
    int shift = 0;
    int room = 0;
  };

  void add_layer(const Frontier& frontier, int group, int first_source, uint64_t begun_needs);
  int state_for(uint64_t needs);
  void drop_dead_ends(const Part& part);

  std::vector<uint64_t> needs_;
  std::vector<Edge> edges_;
  std::vector<Layer> layers_;
  std::vector<Part> parts_;

  std::vector<Slot> slots_;
  std::vector<int> table_;  // finds the states of the newest layer by their needs
  std::vector<uint8_t> alive_;
};

}  // namespace minewire::solver
