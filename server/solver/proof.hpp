#pragma once

#include "server/solver/hint.hpp"
#include "server/solver/survey.hpp"

namespace minewire::solver {

// Of the safe cells or the unflagged mines that a survey has proven, the one that is easiest to explain.
// There has to be one.
Advice explain(const Board& board, const Survey& survey, Fact claim, Budget& budget);

}  // namespace minewire::solver
