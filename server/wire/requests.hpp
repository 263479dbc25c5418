#pragma once

#include "common/protocol/help.hpp"
#include "common/protocol/rooms.hpp"
#include "server/room/settings.hpp"

// What requests mean, in the rules' own types. Whatever cannot be is refused.
namespace minewire::wire {

// With neither `code` nor `layout` the board's seed is secret.
struct BoardWish {
  BoardSpec spec;
  Rules rules;
  std::optional<BoardCode> code;
  std::optional<Layout> layout;
};

BoardWish board_of(const protocol::BoardChoice& choice, bool no_guess_by_default);
RaceSettings settings_of(const protocol::RaceChoice& choice);

// In upper case and without spaces.
RoomCode room_code_of(std::string_view typed);

Point cell_of(const protocol::Target& target, Size size);
Action action_of(std::optional<protocol::Mark> mark);
Board position_of(const request::Analyze& request);

}  // namespace minewire::wire
