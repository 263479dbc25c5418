#pragma once

#include <source_location>
#include <stdexcept>

#include <fmt/core.h>

namespace minewire {

// States what the code around it relies on. It is checked in every build, and a breach ends one request with
// a line in the log, where assert() would end everyone's games.
inline void ensure(bool holds, std::source_location where = std::source_location::current()) {
  if (!holds) {
    throw std::logic_error(fmt::format("broken invariant at {}:{}", where.file_name(), where.line()));
  }
}

}  // namespace minewire
