#pragma once

#include <span>
#include <vector>

#include "server/game/minefield.hpp"

namespace minewire::figures {

// Which moves did something, by ms-toollib's rule: a reveal that opened a safe cell, the first flag on each
// real mine, and a chord that opened anything. One for each move.
std::vector<bool> effective_moves(const Layout& layout, Rules rules, std::span<const TimedMove> moves);

// No real mine was ever flagged. Wrong flags and idle right clicks are allowed.
bool is_no_flag(const Layout& layout, Rules rules, std::span<const TimedMove> moves);

// The solved 3BV after each move.
std::vector<int> solved_after_each(const Layout& layout, Rules rules, std::span<const TimedMove> moves);

}  // namespace minewire::figures
