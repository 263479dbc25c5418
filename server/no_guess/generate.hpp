#pragma once

#include <optional>

#include "server/game/board_code.hpp"
#include "server/game/layout.hpp"

namespace minewire {

// The board of a code: ordinary, or no-guess with its grade. Gives nothing if a bounded search, of a second
// or two at most, finds no no-guess board. A code gives the same answer on every machine and in every
// release.
std::optional<Layout> generate(const BoardCode& code);

}  // namespace minewire
