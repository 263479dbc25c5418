#pragma once

#include "common/vocabulary.hpp"
#include "server/game/board_code.hpp"
#include "server/game/minefield.hpp"

namespace minewire {

struct RaceSettings {
  BoardSpec spec;
  bool flag_limit = false;
  bool cascade = false;
  std::optional<BoardCode> chosen_board;  // the host's, for the next round only
  OnMine on_mine = OnMine::penalty;
  Millis penalty{5'000};
  Millis countdown{3'000};
  Millis time_limit{600'000};
  int max_players = 16;
  bool is_public = false;
  std::optional<Millis> grace;        // what the rest have, once someone has cleared the board
  std::optional<Millis> watch_delay;  // lets spectators see the boards, this much late
  bool level_lag = false;
  RoomMode mode = RoomMode::race;
  int lives = 3;  // these two are for co-op
  bool hints = true;

  bool operator==(const RaceSettings&) const = default;

  Rules rules() const {
    if (mode == RoomMode::coop) return {.flag_limit = flag_limit, .survive_mines = true, .lives = lives};
    return {flag_limit, cascade, on_mine == OnMine::penalty};
  }
};

}  // namespace minewire
