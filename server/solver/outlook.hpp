#pragma once

#include "server/solver/features.hpp"

namespace minewire::solver {

// The outlook of a position with safe cells in plenty.
inline constexpr double kBestOutlook = 1.11;

// How promising a position looks by a rule of thumb: blind to much that the evaluator sees, but steadier.
// Outlooks only rank the outcomes of one decision.
double outlook(const Features& features);

}  // namespace minewire::solver
