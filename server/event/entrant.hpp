#pragma once

#include <map>
#include <vector>

#include "common/identity.hpp"
#include "common/names.hpp"
#include "common/time.hpp"

namespace minewire {

// One player's part in one round of an event.
struct EventResult {
  RoundId round;
  int number = 0;  // of the round in the event, from 1
  int rank = 0;
  int points = 0;
  Millis time{};
  bool cleared = false;

  bool won() const { return rank == 1 && cleared; }
};

BOOST_DEFINE_ENUM_CLASS(Attendance, present, paused, left)

// A row of the standings.
struct Entrant {
  // What ranks them, since the last cut that they passed.
  struct Totals {
    int points = 0;
    int wins = 0;
    int cleared = 0;
    Millis time{};  // on the boards that they cleared
  };

  int number = 0;  // in the order of joining. It stays when a guest becomes an account, or a blank
  Identity who;
  Attendance attendance = Attendance::present;
  Totals totals;
  int played = 0;
  int streak = 0;
  std::optional<int> cut_after;
  std::optional<int> final_rank;

  bool wants_rounds() const { return attendance == Attendance::present && !cut_after; }
  void add(const EventResult& result);
};

using Entrants = std::map<int, Entrant>;                       // by number
using EventResults = std::map<int, std::vector<EventResult>>;  // by entrant, oldest first

// The order of the standings, in which no two are equal.
bool ranks_above(const Entrant& one, const Entrant& other);
std::vector<const Entrant*> standings_of(const Entrants& entrants);

}  // namespace minewire
