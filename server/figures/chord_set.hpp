#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "server/figures/terrain.hpp"

namespace minewire::figures {

// The numbers that a plan chords on. Its clicks follow from that choice alone: one for each chord, each mine
// beside one, each island cell that none reaches, and each chain, which is a group of chords and openings
// that open one another.
class ChordSet {
 public:
  explicit ChordSet(const Terrain& terrain);

  bool has(int cell) const { return in_use_[cell] != 0; }
  std::vector<int> chords() const;
  void flip(int number);

  // Drops one chord, adds one, or both, unless that would cost more than `allowed` further clicks.
  void try_change(const std::optional<int>& dropped, const std::optional<int>& added, int allowed);

  // The work so far. A step takes about a nanosecond.
  int64_t steps() const { return steps_; }

 private:
  // The cells are the first nodes of a graph, and the openings the rest.
  struct Node {
    std::vector<int> links;
    Neighbours mines;
    Neighbours islands;
    bool is_island = false;
  };

  // These are for a number that is not in the set.
  int price_of(int number) const;
  int chains_beside(int number);

  int cells_;
  std::vector<Node> nodes_;
  std::vector<uint8_t> in_use_;        // chords, and every opening
  std::vector<uint8_t> chords_near_;   // on a cell or beside it
  std::vector<uint8_t> links_in_use_;  // of a number
  std::vector<int> marks_;
  int last_mark_ = 0;
  std::vector<int> queue_;
  int64_t steps_ = 0;
};

}  // namespace minewire::figures
