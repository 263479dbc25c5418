#pragma once

#include "server/store/database.hpp"

namespace minewire::store {

// 0 for an empty database. Throws StorageError for one that is newer than this release, or not Minewire's.
int schema_version(Database& database);

// Brings the schema up to date, all or nothing.
void migrate(Database& database);

}  // namespace minewire::store
