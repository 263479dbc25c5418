#pragma once

#include "server/records/measures.hpp"
#include "server/store/games.hpp"

// One player's finished games, listed and added up.
namespace minewire::store {

// A line of a player's history: a game without its board and moves.
struct GameSummary {
  GameId id;
  GameKind kind;
  BoardSpec spec;
  std::optional<Day> day;
  Moment ended_at;
  std::optional<RoundPlace> place;
  Status status;
  std::optional<Unranked> unranked;
  Performance performance;
  bool no_flag_win = false;
  bool taken_up = false;  // in its middle, so that its counts include moves that were not the player's
};

BOOST_DEFINE_ENUM_CLASS(HistoryOrder, date, time, bbbv, bbbv_s, efficiency)

// What is not set rules nothing out.
struct HistoryQuery {
  std::optional<ListName> won_on;
  std::optional<Level> level;
  std::optional<GameKind> kind;
  std::optional<bool> won;
  std::optional<bool> no_guess;
  bool ranked = false;
  bool no_flag = false;

  HistoryOrder order = HistoryOrder::date;
  bool rising = false;
  Day today;  // a game whose figures are still secret is not placed by them
};

Paged<GameSummary> find_history(Database& database, const PlayerId& player, const HistoryQuery& query,
                                Page page, int page_size = Page::kSize);

// These two are of a player's ranked wins on one list, without any on a daily board that is still secret.
struct BestForBbbv {
  int bbbv = 0;
  int wins = 0;
  Millis time;
  GameId game;
};

// Lowest 3BV first.
std::vector<BestForBbbv> find_bests_by_bbbv(Database& database, const PlayerId& player, const ListName& list,
                                            Day today);

struct DayOfWins {
  Day day;
  int wins = 0;
  Performance total;
};

// The latest 365 days that have any, oldest first.
std::vector<DayOfWins> find_days_of_wins(Database& database, const PlayerId& player, const ListName& list,
                                         Day today);

}  // namespace minewire::store
