#pragma once

#include "common/identity.hpp"
#include "server/game/record.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// A player's current game, over or not. Saving none forgets it.
struct CurrentGame {
  std::string_view player;
  const std::optional<GameRecord>& game;
};

void save_current_games(Database& database, const std::vector<CurrentGame>& games);
std::optional<GameRecord> find_current_game(Database& database, const std::string& player);

struct FinishedGame {
  Identity player;
  Instant ended_at;
  std::optional<std::string> race;
  std::optional<int> place;  // in that race
  GameRecord record;
};

// Adds a game to its player's history, tallies and bests. False, with nothing done, if it is there already
// or the player is not.
bool add_finished_game(Database& database, const FinishedGame& game);

std::optional<FinishedGame> find_game(Database& database, const std::string& id);

// In finishing order.
std::vector<FinishedGame> find_race_games(Database& database, const std::string& race);

}  // namespace minewire::store
