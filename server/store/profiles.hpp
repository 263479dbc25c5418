#pragma once

#include "server/store/games.hpp"
#include "server/store/leaderboards.hpp"

namespace minewire::store {

// Counts a game toward a player's win rate and streak on one list.
void count_game(Database& database, const std::string& player, const std::string& list, bool won);

struct Tally {
  std::string list;
  int played = 0;
  int won = 0;
  int streak = 0;
  int best_streak = 0;
  std::optional<Millis> best_time;
  std::optional<std::string> best_game;
};

struct Profile {
  Identity player;
  std::optional<RatedPlayer> rating;
  std::vector<Tally> tallies;
};

std::optional<Profile> find_profile(Database& database, const std::string& player);

// A line of a player's history: a finished game without its board and moves.
struct GameSummary {
  std::string id;
  GameKind kind;
  BoardSpec spec;
  std::optional<Day> day;
  Instant ended_at;
  Status status;
  Millis time;
  std::optional<Unranked> unranked;
  int bbbv = 0;
  int solved_bbbv = 0;
  int clicks = 0;
  std::optional<std::string> race;
  std::optional<int> place;
};

// Newest first. With a `list`, only the games that were won on it.
Paged<GameSummary> find_history(Database& database, const std::string& player,
                                const std::optional<std::string>& list, Page page);

struct PlayedGame {
  GameSummary summary;
  std::optional<FinishedGame> whole;  // none for a large game, since a page of those would take gigabytes
};

// Newest first.
Paged<PlayedGame> find_played_games(Database& database, const std::string& player, Page page);

}  // namespace minewire::store
