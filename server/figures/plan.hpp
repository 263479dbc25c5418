#pragma once

#include <cstdint>
#include <vector>

#include "server/game/layout.hpp"
#include "server/game/move.hpp"

namespace minewire::figures {

inline constexpr int64_t kPlanSteps = 50'000'000;

// The fewest clicks found that clear a covered board under the classic rules, and never more than either
// ZiNi. The search counts steps and not time, so a layout always gets the same plan.
std::vector<Move> best_plan(const Layout& layout, int64_t steps = kPlanSteps);

}  // namespace minewire::figures
