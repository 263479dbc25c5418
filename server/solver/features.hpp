#pragma once

#include <array>
#include <vector>

#include "server/solver/risk_map.hpp"

namespace minewire::solver {

template <size_t kSize>
using Floats = std::array<float, kSize>;

// A position as the evaluator sees it. Each number is scaled to about the range from 0 to 1. The weights
// are fitted to exactly these, so any change calls for a new fit.
struct Features {
  using Cell = Floats<24>;
  using Whole = Floats<16>;

  std::vector<Cell> leads;   // safe cells beside an unknown one: opening them may prove more
  std::vector<Cell> doubts;  // unknown cells on the frontier, or in a nook
  Whole whole{};

  // Not scaled, and not for the evaluator.
  float lowest_risk = 1;
  float second_risk = 1;
};

// Reading again reuses the memory.
class FeatureReader {
 public:
  // `counter` holds the count of the position, in which all that is certain has been marked.
  const Features& read(const Position& position, const Counter& counter);

  // Of the position that was read last: the lead that is likeliest to prove something.
  Spot best_lead() const { return best_lead_; }

 private:
  Features::Cell describe(const Position& position, const Frontier& frontier, Spot cell);
  int room_at(const Position& position, Spot cell);
  void note_coins(const Position& position, Spot cell);

  Features features_;
  RiskMap risks_;
  Spot best_lead_ = 0;
  std::vector<Spot> doubts_;
  std::vector<Spot> flood_;
  std::vector<uint8_t> rooms_;       // by spot: the size of its patch of unknown cells, up to a limit
  std::vector<Floats<2>> coins_;     // by spot: the chance of being in a coin of two cells, and of four
  std::vector<uint8_t> near_leads_;  // by spot: the leads beside it
};

}  // namespace minewire::solver
