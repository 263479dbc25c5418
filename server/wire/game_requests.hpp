#pragma once

#include "server/game/board_code.hpp"
#include "server/game/minefield.hpp"
#include "server/wire/request.hpp"

namespace minewire::wire {

// The board that new_game or race_create asks for. With neither `code` nor `layout` its seed is secret.
struct BoardWish {
  BoardSpec spec;
  Rules rules;
  std::optional<BoardCode> code;
  std::optional<Layout> layout;
};

BoardWish read_board(const Request& request, bool no_guess_by_default);

// A cell as it was asked for: it may be far off any board.
struct Coordinates {
  int64_t x = 0;
  int64_t y = 0;

  // Refuses one that is off this board as out_of_bounds.
  Point on(Size size) const;
};

Coordinates read_coordinates(const Request& request);

// What a `flag` request does.
Action read_flag_action(const Request& request);

enum class TimerAction { read, pause, resume };

constexpr auto names_of(TimerAction) {
  return std::to_array<std::string_view>({"read", "pause", "resume"});
}

// The `rows` and `mines` of `analyze`.
Board read_position(const Request& request);

// A trimmed `name`, if there is one.
std::optional<std::string> read_name(const Request& request);

}  // namespace minewire::wire
