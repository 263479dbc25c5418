#pragma once

#include <cstdint>
#include <optional>

#include "common/level.hpp"
#include "common/vocabulary.hpp"

namespace minewire {

// What kind of board to make.
struct BoardSpec {
  Size size;
  int mines = 0;
  FirstClick first_click = FirstClick::opening;
  bool no_guess = false;
  std::optional<Grade> grade;  // of a no-guess board; none for whichever comes

  bool operator==(const BoardSpec&) const = default;

  std::optional<Level> level() const { return level_of(size, mines); }
};

// Checks a player's wishes, and refuses a board that cannot exist as bad_settings. With no `first_click`
// the board gets an opening if there is room for one.
BoardSpec make_spec(int64_t width, int64_t height, int64_t mines, std::optional<FirstClick> first_click,
                    bool no_guess, std::optional<Grade> grade = std::nullopt);

}  // namespace minewire
