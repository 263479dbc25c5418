#pragma once

#include <span>
#include <vector>

#include "server/solver/position.hpp"

namespace minewire::solver {

// Unknown cells that touch the same clues. Nothing tells them apart, so they are counted together.
struct Group {
  ShortList cells;
  ShortList clues;  // indices into Frontier::clues()
};

struct Clue {
  Spot spot = 0;
  int need = 0;
  int room = 0;  // unknown neighbours
  ShortList groups;
};

// Clues that are linked by shared cells. Components affect each other through the mine total alone.
struct Component {
  std::span<const int> clues;
  std::span<const int> groups;  // in an order that keeps few clues half-finished at a time
};

// The unknown cells beside some clues, sorted into groups and components. Building again reuses the memory.
class Frontier {
 public:
  Frontier() = default;
  Frontier(const Frontier&) = delete;
  Frontier& operator=(const Frontier&) = delete;

  void build(const Position& position, std::span<const Spot> clues);

  const std::vector<Clue>& clues() const { return clues_; }
  const std::vector<Group>& groups() const { return groups_; }
  const std::vector<Component>& components() const { return components_; }
  const std::vector<Spot>& cells() const { return cells_; }

  bool contains(Spot spot) const { return group_at_[spot] != kNone; }
  int group_at(Spot spot) const { return group_at_[spot]; }

  // What building it cost.
  int64_t steps() const { return steps_; }

 private:
  static constexpr int kNone = -1;

  // A set of clues, as a smaller set and one more clue.
  struct ClueSet {
    int rest = kNone;
    int clue = kNone;
    int extended = kNone;  // the latest set that was made from this one
    int group = kNone;
  };

  struct Progress {
    bool found = false;
    bool begun = false;
    int groups_left = 0;
  };

  void form_groups(const Position& position, std::span<const Spot> clues);
  void collect_component(int seed);
  void order_component(std::span<const int> clues);
  double order_groups(std::span<const int> clues, int start);
  int cost_of_finishing(int clue) const;

  std::vector<Clue> clues_;
  std::vector<Group> groups_;
  std::vector<Component> components_;
  std::vector<Spot> cells_;
  std::vector<int> group_at_;
  std::vector<int> clue_order_;
  std::vector<int> group_order_;
  int64_t steps_ = 0;

  std::vector<ClueSet> sets_;
  std::vector<Progress> progress_;
  std::vector<uint8_t> placed_;
  std::vector<int> unfinished_;
};

}  // namespace minewire::solver
