#pragma once

#include <vector>

#include "server/game/game.hpp"

namespace minewire::figures {

// A game to be measured, whether it was stored or imported.
struct Played {
  Layout layout;
  Rules rules;
  std::vector<TimedMove> moves;
  bool won = false;
  Millis time{};
  int clicks = 0;  // a file may have some that are no move
  HeadStart head_start;
};

inline Played played_in(const GameRecord& record) {
  return {*record.layout,      record.terms.rules, record.log.moves(), record.status == Status::won,
          record.clock.banked, record.log.size(),  record.head_start};
}

}  // namespace minewire::figures
