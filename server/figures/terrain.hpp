#pragma once

#include <vector>

#include "server/game/layout.hpp"

namespace minewire::figures {

// A layout as the pieces that 3BV counts: its openings, which are numbered from 0, and its island cells.
class Terrain {
 public:
  // The layout outlives this.
  explicit Terrain(const Layout& layout);

  const Layout& layout() const { return layout_; }
  Size size() const { return layout_.size(); }
  int openings() const { return static_cast<int>(zeros_.size()); }
  const std::vector<int>& zeros_of(int opening) const { return zeros_[opening]; }
  int opening_of(int zero) const { return opening_of_[zero]; }

  bool is_number(int cell) const { return !layout_.is_mine(cell) && !layout_.is_zero(cell); }
  bool is_island(int cell) const { return is_island_[cell]; }

  // Each opening once.
  Neighbours openings_beside(int cell) const;

 private:
  const Layout& layout_;
  std::vector<std::vector<int>> zeros_;
  std::vector<int> opening_of_;
  std::vector<bool> is_island_;
};

}  // namespace minewire::figures
