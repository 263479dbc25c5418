#pragma once

#include "common/identity.hpp"
#include "common/standing.hpp"
#include "server/records/finish.hpp"
#include "server/store/entries.hpp"

namespace minewire::store {

// Takes a ranked game off the lists; the player's next best takes its place. False if it is not ranked.
bool remove_entry(Database& database, const GameId& game);

struct Leaderboard {
  ListName list;
  Span span;
  Measure by = Measure::time;
  bool no_flag = false;
  std::optional<FirstClick> first_click;
  bool accounts = false;

  // Whether it is the one in `bests`, which every release has kept.
  bool is_plain() const { return by == Measure::time && !no_flag && !first_click && !accounts; }
};

struct Entry {
  int rank = 0;
  Identity player;
  GameId game;
  Moment ended_at;
  Performance performance;
  bool no_flag = false;
};

struct Ranking {
  Paged<Entry> page;
  std::optional<Entry> own;
};

// Each player's best, best first, and the entry of one `player` wherever it is. Of equals the earlier leads.
Ranking find_leaderboard(Database& database, const Leaderboard& board, Page page,
                         const std::optional<PlayerId>& player);

// For a ranked win that is about to be stored.
WinStanding find_standing(Database& database, const Finish& win);

struct DailyEntry {
  GameId game;
  Status status;
  Millis time;
  std::optional<int> rank;
};

std::optional<DailyEntry> find_daily_entry(Database& database, const PlayerId& player, Day day);

}  // namespace minewire::store
