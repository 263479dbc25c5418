#pragma once

#include "server/records/finish.hpp"
#include "server/store/database.hpp"

// Finished games.
namespace minewire::store {

struct RoundPlace {
  RoundId round;
  int place = 0;
};

// Adds a game to its player's history, tallies and bests, unless it is there already. False if the player is
// not there.
bool add_game(Database& database, const Finish& game, const std::optional<RoundPlace>& place = std::nullopt);

struct StoredGame {
  Identity player;
  Moment ended_at;
  std::optional<RoundPlace> place;
  GameRecord record;
};

std::optional<StoredGame> find_game(Database& database, const GameId& id);

// A line of a player's history: a game without its board and moves.
struct GameSummary {
  GameId id;
  GameKind kind;
  BoardSpec spec;
  std::optional<Day> day;
  Moment ended_at;
  std::optional<RoundPlace> place;
  Status status;
  Millis time;
  std::optional<Unranked> unranked;
  int bbbv = 0;
  int solved_bbbv = 0;
  int clicks = 0;
};

// Newest first. With a `list`, only the games that were won on it.
Paged<GameSummary> find_history(Database& database, const PlayerId& player,
                                const std::optional<ListName>& list, Page page);

}  // namespace minewire::store
