#include "server/solver/state_graph.hpp"

#include <bit>

namespace minewire::solver {
namespace {

constexpr int kSlotBits = 3;
constexpr int kNoState = -1;
constexpr int64_t kStepsPerEdge = 25;
constexpr size_t kMostEdges = 2'000'000;  // bounds memory

}  // namespace

void StateGraph::clear() {
  needs_.clear();
  edges_.clear();
  layers_.clear();
  parts_.clear();
}

Outcome StateGraph::add(const Frontier& frontier, const Component& component, Budget& budget) {
  slots_.resize(frontier.clues().size());
  for (const int clue : component.clues) slots_[clue].room = frontier.clues()[clue].room;

  Part part{.first_layer = static_cast<int>(layers_.size()), .first_state = states()};
  needs_.push_back(0);
  int first_source = part.first_state;
  uint32_t taken_slots = 0;
  for (const int index : component.groups) {
    const Group& group = frontier.groups()[index];
    uint64_t begun_needs = 0;
    uint32_t freed_slots = 0;
    for (const int clue : group.clues) {
      Slot& slot = slots_[clue];
      if (slot.room == frontier.clues()[clue].room) {
        const int free = std::countr_one(taken_slots);
        if (free == kMostUnfinished) return Outcome::too_hard;
        taken_slots |= 1U << free;
        slot.shift = free * kSlotBits;
        begun_needs |= static_cast<uint64_t>(frontier.clues()[clue].need) << slot.shift;
      }
      slot.room -= group.cells.size();
      if (slot.room == 0) freed_slots |= 1U << slot.shift / kSlotBits;
    }
    taken_slots &= ~freed_slots;

    const int first_target = states();
    const int64_t most_edges = int64_t{first_target - first_source} * (group.cells.size() + 1);
    if (edges_.size() + most_edges > kMostEdges || !budget.spend(most_edges * kStepsPerEdge)) {
      return Outcome::too_hard;
    }
    table_.assign(std::bit_ceil<size_t>(2 * most_edges), kNoState);
    add_layer(frontier, index, first_source, begun_needs);
    if (states() == first_target) return Outcome::impossible;
    first_source = first_target;
  }
  part.end_layer = static_cast<int>(layers_.size());
  part.last_state = states() - 1;
  drop_dead_ends(part);
  parts_.push_back(part);
  return Outcome::counted;
}

inline int StateGraph::state_for(uint64_t needs) {
  const size_t mask = table_.size() - 1;
  for (size_t probe = needs * 0x9e3779b97f4a7c15 >> std::countl_zero<uint64_t>(mask);; ++probe) {
    int& state = table_[probe & mask];
    if (state == kNoState) {
      state = states();
      needs_.push_back(needs);
    }
    if (needs_[state] == needs) return state;
  }
}

void StateGraph::add_layer(const Frontier& frontier, int group, int first_source, uint64_t begun_needs) {
  const auto& [cells, clues] = frontier.groups()[group];
  uint64_t one_mine = 0;
  for (const int clue : clues) one_mine |= uint64_t{1} << slots_[clue].shift;

  const int first_edge = static_cast<int>(edges_.size());
  for (int source = first_source, end = states(); source < end; ++source) {
    const uint64_t needs = needs_[source] | begun_needs;
    int fewest = 0;
    int most = cells.size();
    for (const int clue : clues) {
      const int need = static_cast<int>(needs >> slots_[clue].shift & ((1 << kSlotBits) - 1));
      fewest = std::max(fewest, need - slots_[clue].room);
      most = std::min(most, need);
    }
    for (int mines = fewest; mines <= most; ++mines) {
      edges_.push_back({source, state_for(needs - mines * one_mine), mines});
    }
  }
  layers_.push_back({group, first_edge, static_cast<int>(edges_.size())});
}

void StateGraph::drop_dead_ends(const Part& part) {
  alive_.assign(states() - part.first_state, false);
  alive_.back() = true;
  for (int index = part.end_layer - 1; index >= part.first_layer; --index) {
    Layer& layer = layers_[index];
    int kept = layer.first_edge;
    for (const Edge edge : edges(layer)) {
      if (!alive_[edge.to - part.first_state]) continue;
      alive_[edge.from - part.first_state] = true;
      edges_[kept++] = edge;
    }
    layer.end_edge = kept;
  }
}

}  // namespace minewire::solver
