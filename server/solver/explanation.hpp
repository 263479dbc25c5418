#pragma once

#include "server/solver/hint.hpp"
#include "server/solver/survey.hpp"

namespace minewire::solver {

inline constexpr size_t kMostHintSteps = 256;

// Of the safe cells or the unflagged mines that a survey has proven, the one that is easiest to explain, with
// its steps. There has to be one. Safe cells that are `preferred` come before any other.
Hint explain(const Board& board, const Survey& survey, Fact claim, Budget& budget,
             const std::vector<Point>& preferred = {});

}  // namespace minewire::solver
