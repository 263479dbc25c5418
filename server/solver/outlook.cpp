#include "server/solver/outlook.hpp"

#include <cmath>

namespace minewire::solver {
namespace {

// Chosen by self-play on Expert boards.
constexpr double kLowestRiskWeight = 0.8;
constexpr double kSecondRiskWeight = 0.35;
constexpr double kLeadFails = 0.6;  // the chance that opening one lead gets nowhere

}  // namespace

// If every lead fails, the next guess comes with the risks that are on offer now.
double outlook(const Features& features) {
  const double stuck =
      std::max(1 - kLowestRiskWeight * features.lowest_risk - kSecondRiskWeight * features.second_risk, 0.01);
  return std::lerp(kBestOutlook, stuck, std::pow(kLeadFails, features.leads.size()));
}

}  // namespace minewire::solver
