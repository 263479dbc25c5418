#pragma once

#include "server/store/database.hpp"

namespace minewire::store {

// Notes that a server is running. If the last one never called end_run(), it crashed, and the games that
// were in progress are unranked.
void begin_run(Database& database);
void end_run(Database& database);

// The secret behind the daily boards. The first `candidate` that a database sees is kept for good.
std::string daily_secret(Database& database, const std::string& candidate);

// Deletes guests' unranked games from before `cutoff`, then guests last seen before it who have no games
// left. It takes a short turn, so as not to hold up saving, and returns true if there may be more.
bool expire_guests(Database& database, Instant cutoff);

}  // namespace minewire::store
