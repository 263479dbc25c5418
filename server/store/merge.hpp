#pragma once

#include "common/ids.hpp"
#include "server/store/database.hpp"

namespace minewire::store {

struct Merged {
  int brought = 0;
  int left_behind = 0;
  std::optional<Day> daily_day;  // of the latest daily game that was brought
};

// Gives a guest's finished games to an account, with their places on the lists and their tallies. Left behind
// are race games, since standings never change, and a daily game of a day on which the account had its own
// attempt: one that it finished, or that of `attempted`.
Merged merge_guest(Database& database, const PlayerId& guest, const PlayerId& account,
                   std::optional<Day> attempted);

}  // namespace minewire::store
