#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "server/solver/hint.hpp"
#include "server/solver/position.hpp"

// The names that players give to proofs: "1-1", "1-2", "1-2-1" and "1-2-2-1". Each is a row or column of
// numbers side by side, less the mines that are known beside them.
namespace minewire::solver {

// The longest pattern that a pair is one end of.
std::optional<std::string_view> pattern_of(const Position& view, const Pair& pair);

// The pattern that a proof by one number completes: the number is part of it, and needs no mine that takes
// more than a glance but those that the pattern shows.
std::optional<std::string_view> pattern_completed(Point number, std::span<const Advice> steps);

}  // namespace minewire::solver
