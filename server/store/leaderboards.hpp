#pragma once

#include "common/identity.hpp"
#include "server/records/lists.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// A ranked game.
struct Best {
  PlayerId player;
  ListName list;
  Millis time;
  Moment ended_at;
  GameId game;
};

// Enters it in each of these periods in which it beats the player's own entry.
void offer_best(Database& database, const Best& best, const std::vector<std::string>& periods);

// Makes all of a player's entries, on every list, afresh from their ranked games. A banned player has none.
void rebuild_entries(Database& database, const PlayerId& player);

// Takes a ranked game off the lists; the player's next best takes its place. False if it is not ranked.
bool remove_entry(Database& database, const GameId& game);

struct Entry {
  Identity player;
  Millis time;
  Moment ended_at;
  GameId game;
  int bbbv = 0;
};

// Fastest first, for the period that includes `day`.
Paged<Entry> find_leaderboard(Database& database, const ListName& list, Period period, Day day, Page page);

struct DailyEntry {
  GameId game;
  Status status;
  Millis time;
  std::optional<int> rank;
};

std::optional<DailyEntry> find_daily_entry(Database& database, const PlayerId& player, Day day);

}  // namespace minewire::store
