#pragma once

#include "server/store/database.hpp"

namespace minewire::store {

// The secret behind the daily boards. The first `candidate` that a database sees is kept for good.
std::string daily_secret(Database& database, const std::string& candidate);

// Deletes guests' unranked games from before `cutoff`, then guests last seen before it who have no games
// left. It takes a short turn, so as not to hold up saving, and returns true if there may be more.
bool expire_guests(Database& database, Moment cutoff);

}  // namespace minewire::store
