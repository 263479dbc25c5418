#pragma once

#include "common/rates.hpp"
#include "server/figures/played.hpp"

namespace minewire::figures {

// All that needs neither the solver nor the pointer. docs/figures.md defines each.
struct Figures {
  int zini = 0;
  int human_zini = 0;
  int left_effective = 0;
  int right_effective = 0;
  int double_effective = 0;
  bool no_flag = false;
  Rates rates;
};

// A head start is not the player's doing, and counts for nothing.
Figures figures_of(const Played& game);

}  // namespace minewire::figures
