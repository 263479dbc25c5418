#pragma once

#include "common/geometry.hpp"
#include "common/time.hpp"

namespace minewire {

// Stored logs hold these numbers, so they never change.
enum class Action { reveal = 0, chord = 1, toggle_flag = 2, set_flag = 3, set_question = 4, clear_mark = 5 };

struct Move {
  Action action = Action::reveal;
  Point at;

  bool operator==(const Move&) const = default;
};

struct TimedMove {
  Millis time{};  // on the game's clock
  Move move;
  int seat = 0;  // who made it, of those who share the game

  bool operator==(const TimedMove&) const = default;
};

}  // namespace minewire
