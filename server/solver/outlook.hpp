#pragma once

#include <optional>

#include "server/solver/counter.hpp"

namespace minewire::solver {

// How promising a position looks at a glance.
class Outlook {
 public:
  // The value of a position with safe cells in plenty. Values only rank the outcomes of one decision.
  static constexpr double kBestValue = 1.11;

  // `counter` holds the count of the position.
  Outlook(const Position& position, const Counter& counter);

  double value() const;

  // Leads are safe cells beside an uncertain one: opening them may prove more.
  int leads() const { return leads_; }
  std::optional<Spot> first_lead() const { return first_lead_; }

 private:
  void note_safe(const Position& position, const Counter& counter, Spot cell);
  void note_risk(double risk, int cells);

  int leads_ = 0;
  std::optional<Spot> first_lead_;
  double lowest_risk_ = 1;
  double second_risk_ = 1;
};

}  // namespace minewire::solver
