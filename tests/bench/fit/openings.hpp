#pragma once

#include "server/solver/evaluator.hpp"

namespace minewire::solver {

// Prints server/solver/book.inc: a guess for each position that play from a corner is likely to reach.
void print_book(const Evaluator& evaluator);

}  // namespace minewire::solver
