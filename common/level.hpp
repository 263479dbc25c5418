#pragma once

#include <optional>

#include "common/geometry.hpp"
#include "common/names.hpp"

namespace minewire {

BOOST_DEFINE_ENUM_CLASS(Level, beginner, beginner8, intermediate, expert)

Size size_of(Level level);
int mines_of(Level level);

// The level that has these dimensions, however they were asked for.
std::optional<Level> level_of(Size size, int mines);

}  // namespace minewire
