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

// One day, one week from its Monday, or all time.
struct Span {
  Period period = Period::all;
  Day first;

  // The one that includes `day`.
  static Span of(Period period, Day day);

  std::string name() const;  // as it is stored
  Day end() const;           // of a day or a week: the day after its last

  auto operator<=>(const Span&) const = default;
};

// Whether a game is a win on a standard level, in which no mine was ever flagged.
bool is_no_flag_win(const GameRecord& game);

// The spans in which a ranked game competes.
std::vector<Span> spans_of(std::optional<Day> daily_day, Moment ended_at);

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
