#pragma once

#include <vector>

#include "server/solver/counter.hpp"

namespace minewire::solver {

// Everything that can be told of a position within a budget.
class Survey {
 public:
  // Marks in `position` all that can be proven. Refuses one that no layout fits as impossible_position.
  Survey(Position& position, Budget& budget);

  const Position& position() const { return position_; }

  // False if the position was too hard: risks are then estimates, and more may be provable.
  bool exact() const { return estimates_.empty(); }

  // The chance that a cell is a mine: 0 or 1 only if that is proven.
  double risk(Spot spot) const {
    if (!position_.is_unknown(spot)) return position_.fact(spot) == Fact::mine ? 1 : 0;
    return exact() ? counter_.risk(spot) : estimates_[spot];
  }

  // The first unknown cell with the lowest risk. There has to be an unknown cell.
  Spot safest() const;

  // For an exact survey.
  Wide layouts() const { return counter_.layouts(); }

 private:
  const Position& position_;
  Counter counter_;
  std::vector<double> estimates_;
};

// Applies the rules for one and two numbers, and refuses a position that they show to be impossible.
void deduce_or_refuse(Position& position);

}  // namespace minewire::solver
