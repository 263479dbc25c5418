#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/identity.hpp"
#include "server/game/game.hpp"

namespace minewire::app {

class Session;

struct Player {
  Identity who;
  std::shared_ptr<Game> game;    // a race's round shares its racers' games
  std::optional<Day> daily_day;  // of the last daily board that they started
  Session* session = nullptr;    // null while away
  Instant away_since;
  std::vector<std::string> token_hashes;  // those seen since the player was loaded
  bool noted = false;                     // the Keeper knows of changes to save
};

using PlayerPtr = std::shared_ptr<Player>;

}  // namespace minewire::app
