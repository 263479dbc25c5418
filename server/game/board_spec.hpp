#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "common/level.hpp"

namespace minewire {

enum class FirstClick {
  opening,  // the start cell and its neighbours hold no mine
  safe,     // only the start cell
};

constexpr auto names_of(FirstClick) {
  return std::to_array<std::string_view>({"opening", "safe"});
}

// What kind of board to make.
struct BoardSpec {
  Size size;
  int mines = 0;
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;

  bool operator==(const BoardSpec&) const = default;

  std::optional<Level> level() const { return level_of(size, mines); }
};

// Checks a player's wishes, and refuses a board that cannot exist as bad_settings. With no `first_click`
// the board gets an opening if there is room for one.
BoardSpec make_spec(int64_t width, int64_t height, int64_t mines, std::optional<FirstClick> first_click,
                    bool no_guess);

}  // namespace minewire
