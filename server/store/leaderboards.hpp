#pragma once

#include "common/identity.hpp"
#include "server/game/record.hpp"
#include "server/race/rating.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

// A list's name is stored, and shown in profiles: "expert/classic", "expert/no_guess" or "daily", each with
// a twin for declared bots that ends in "/bots".
std::string level_list(Level level, bool no_guess, bool bots);
std::string daily_list(bool bots);

// Where a game counts: nowhere if something other than its outcome keeps it from being ranked.
std::optional<std::string> list_of(const GameRecord& game);

BOOST_DEFINE_ENUM_CLASS(Period, all, week, day)

// A ranked game.
struct Best {
  std::string player;
  std::string list;
  std::optional<Day> daily_day;
  Millis time;
  Instant ended_at;
  std::string game;
};

// Enters it in each period in which it beats the player's own entry.
void offer_best(Database& database, const Best& best);

// Takes a ranked game off the lists; the player's next best takes its place. False if it is not ranked.
bool remove_entry(Database& database, const std::string& game);

struct Entry {
  Identity player;
  Millis time;
  Instant ended_at;
  std::string game;
  int bbbv = 0;
};

// Fastest first, for the period that includes `day`. Weeks begin on Monday.
Paged<Entry> find_leaderboard(Database& database, const std::string& list, Period period, Day day, Page page);

struct DailyEntry {
  std::string game;
  Status status;
  Millis time;
  std::optional<int> rank;
};

std::optional<DailyEntry> find_daily_entry(Database& database, const std::string& player, Day day);

struct RatedPlayer {
  Identity player;
  Rating rating;
  int races = 0;
};

struct RatingChange {
  std::string player;
  double before = 0;
  double after = 0;
};

// Rates a race between these players, who are in finishing order.
std::vector<RatingChange> rate_players(Database& database, const std::vector<std::string>& players);

std::optional<RatedPlayer> find_rating(Database& database, const std::string& player);
Paged<RatedPlayer> find_ratings(Database& database, Page page);

}  // namespace minewire::store
