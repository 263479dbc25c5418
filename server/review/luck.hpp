#pragma once

#include "server/figures/played.hpp"
#include "server/review/review.hpp"

namespace minewire {

// pLuck: minus the logarithm of the chance of surviving the moves after the first, so each 50/50 adds
// 0.30103. Only a win that opened no mine has one, and only if the review could judge all of it.
std::optional<double> pluck(const figures::Played& game, const Review& review);

}  // namespace minewire
