#pragma once

#include "server/game/record.hpp"

namespace minewire {

// A leaderboard's name, which is stored, and shown in profiles: "expert/classic", "expert/no_guess" or
// "daily", each with a twin for declared bots that ends in "/bots".
using ListName = Id<struct ListNameKind>;

ListName level_list(Level level, bool no_guess, bool bots);
ListName daily_list(bool bots);

// Where a game counts: nowhere if something other than its outcome keeps it from being ranked.
std::optional<ListName> list_of(const GameRecord& game);

BOOST_DEFINE_ENUM_CLASS(Period, all, week, day)

// The stored name of the period that includes `day`. Weeks begin on Monday.
std::string period_name(Period period, Day day);

// The periods in which a ranked game competes.
std::vector<std::string> periods_of(std::optional<Day> daily_day, Moment ended_at);

// A player's win rate and streak on one list.
struct Tally {
  int played = 0;
  int won = 0;
  int streak = 0;
  int best_streak = 0;

  void count(bool is_win);

  // Takes in the games of another. They were played apart, so their streaks do not join.
  void absorb(const Tally& other);
};

}  // namespace minewire
