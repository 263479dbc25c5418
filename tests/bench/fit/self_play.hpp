#pragma once

#include "server/game/layout.hpp"
#include "tests/bench/fit/learner.hpp"

namespace minewire::solver {

// Plays a board with the evaluator, trying other guesses on the way, and gives the lessons of that game.
std::vector<Lesson> self_play(const Evaluator& evaluator, const Layout& layout, Point start,
                              std::mt19937& random);

}  // namespace minewire::solver
