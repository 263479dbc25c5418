#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "server/game/board_spec.hpp"

namespace minewire {

using Seed = std::array<uint8_t, 15>;

// Any text names a seed, so "007" and 18446744073709551615 keep every digit.
Seed seed_from_text(std::string_view text);

// All that decides a board. The same code gives the same layout on every machine and in every release.
struct BoardCode {
  BoardSpec spec;
  Seed seed{};
  Point start;

  bool operator==(const BoardCode&) const = default;

  // 40 characters of Crockford's base 32, with the generator's version and a checksum inside.
  std::string to_text() const;

  // Reads it in either letter case, skipping spaces and hyphens. Refuses anything else as bad_settings.
  static BoardCode from_text(std::string_view text);
};

}  // namespace minewire
