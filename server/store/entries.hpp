#pragma once

#include "common/identity.hpp"
#include "server/records/lists.hpp"
#include "server/records/measures.hpp"
#include "server/store/database.hpp"

// Putting ranked wins on the leaderboards. `bests` has each player's best time in every span. `entries` has
// their best by each Measure in each Style, from which the other leaderboards are merged. It would be larger
// than the games if it had every day and week, so it has only all time and the recent ones.
namespace minewire::store {

// What a leaderboard can be narrowed by. Each win has one style, and a narrowed list is a set of styles.
struct Style {
  static constexpr int kNoFlag = 1;
  static constexpr int kSafeClick = 2;
  static constexpr int kAccount = 4;
  static constexpr int kCount = 8;
};

// The columns of `games` that read_performance() needs.
inline constexpr std::string_view kPerformanceColumns =
    "width, height, mines, time_ms, bbbv, solved_bbbv, clicks";
Performance read_performance(const Row& row);

// A ranked game of a player who is not banned.
struct ListedWin {
  Identity player;
  GameId game;
  ListName list;
  Moment ended_at;
  std::optional<Day> daily_day;
  int style = 0;
  Performance performance;
};

// Those among the rows of `games` that meet a condition, oldest first.
std::vector<ListedWin> find_listed_wins(Database& database, std::string_view condition, const Values& values);

// How `entries` names a span. The numbers rise with time, and that of all time is below them.
int64_t span_number(Span span);
bool has_entries(Database& database, Span span);

// Deletes the entries of spans that are no longer recent. It takes a short turn, and returns true if there
// may be more.
bool expire_entries(Database& database, Day today);

// Enters a stored game wherever it beats its player's own entry, if it is listed at all.
void enter_game(Database& database, const GameId& game);

// Makes all of a player's entries, on every list, afresh from their games.
void rebuild_entries(Database& database, const PlayerId& player);

// For a guest who has become an account.
void mark_account_entries(Database& database, const PlayerId& player);

// For a guest whose games an account has taken. Entries of games that stayed behind stay too.
void move_entries(Database& database, const PlayerId& guest, const PlayerId& account);

}  // namespace minewire::store
