#pragma once

#include <optional>
#include <string>

#include "server/solver/position.hpp"

// The opening book: guesses for the commonest first positions of Expert, from a deeper search than play has
// time for. tests/bench/fit writes it.
namespace minewire::solver {

inline constexpr Size kBookSize{30, 16};
inline constexpr int kBookMines = 99;

// Names a position in which no covered cell is known to be safe: the mines left to find, then each open cell
// as "x,y=number". Gives nothing for another kind of board, or past the opening.
std::optional<std::string> book_key(const Position& position);

std::optional<Spot> book_guess(const Position& position);

}  // namespace minewire::solver
