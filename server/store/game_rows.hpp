#pragma once

#include "server/game/record.hpp"
#include "server/store/database.hpp"

// A game's record, short of its moves, as the columns that every table of games has.
namespace minewire::store {

// In the order of append_header().
inline constexpr std::string_view kHeaderColumns =
    "id, kind, width, height, mines, first_click, no_guess, flag_limit, cascades, survive_mines, "
    "known_board, "
    "bot, day, status, time_ms, running_since, blemish, code, layout, given_clicks, given_bbbv, grade, lives";

// A running clock is stored by the calendar, which alone means something after a restart.
void append_header(Values& values, const GameRecord& game, Now now);
GameRecord read_record(const Row& row, std::string moves, Now now);

BoardSpec read_spec(const Row& row);

}  // namespace minewire::store
