#include "server/solver/outlook.hpp"

#include <cmath>

namespace minewire::solver {
namespace {

// Chosen by self-play on Expert boards.
constexpr double kLowestRiskWeight = 0.8;
constexpr double kSecondRiskWeight = 0.35;
constexpr double kLeadFails = 0.6;  // the chance that opening one lead gets nowhere

// What a safe interior counts as.
constexpr int kManyLeads = 6;

}  // namespace

Outlook::Outlook(const Position& position, const Counter& counter) {
  for (const Spot cell : position.safe_log()) {
    if (position.fact(cell) == Fact::safe) note_safe(position, counter, cell);
  }
  const auto& groups = counter.frontier().groups();
  for (int group = 0; group < std::ssize(groups); ++group) {
    if (counter.group_risk(group) > 0) {
      note_risk(counter.group_risk(group), groups[group].cells.size());
    } else {
      for (const Spot cell : groups[group].cells) note_safe(position, counter, cell);
    }
  }
  if (counter.interior_risk() > 0) {
    note_risk(counter.interior_risk(), counter.interior_cells());
  } else if (counter.interior_cells() > 0) {
    leads_ += kManyLeads;
  }
}

void Outlook::note_safe(const Position& position, const Counter& counter, Spot cell) {
  const auto uncertain = [&](Spot other) { return counter.risk(other) > 0 && counter.risk(other) < 1; };
  if (std::ranges::none_of(position.unknown_around(cell), uncertain)) return;
  if (!first_lead_) first_lead_ = cell;
  ++leads_;
}

void Outlook::note_risk(double risk, int cells) {
  for (int i = 0; i < std::min(cells, 2); ++i) {
    second_risk_ = std::min(second_risk_, std::max(lowest_risk_, risk));
    lowest_risk_ = std::min(lowest_risk_, risk);
  }
}

// If every lead fails, the next guess comes with the risks that are on offer now.
double Outlook::value() const {
  if (lowest_risk_ == 1) return kBestValue;  // nothing is left in doubt
  const double stuck =
      std::max(1 - kLowestRiskWeight * lowest_risk_ - kSecondRiskWeight * second_risk_, 0.01);
  return std::lerp(kBestValue, stuck, std::pow(kLeadFails, leads_));
}

}  // namespace minewire::solver
