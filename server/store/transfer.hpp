#pragma once

#include <map>

#include "server/store/database.hpp"

namespace minewire::store {

// Copies every table of a SQLite database into one that no server is using and that has no players, all or
// nothing, and checks that the counts agree. Gives the rows in each table.
std::map<std::string, int64_t> transfer(Database& sqlite, Database& target);

}  // namespace minewire::store
