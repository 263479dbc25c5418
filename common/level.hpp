#pragma once

#include <array>
#include <optional>

#include "common/geometry.hpp"
#include "common/names.hpp"

namespace minewire {

enum class Level { beginner, beginner8, intermediate, expert };

constexpr auto names_of(Level) {
  return std::to_array<std::string_view>({"beginner", "beginner8", "intermediate", "expert"});
}

Size size_of(Level level);
int mines_of(Level level);

// The level that has these dimensions, however they were asked for.
std::optional<Level> level_of(Size size, int mines);

}  // namespace minewire
