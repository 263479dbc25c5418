#pragma once

#include "server/store/database.hpp"

namespace minewire::store {

// Another session holds a lock that this one needs. The same transaction may succeed later.
class Locked : public StorageError {
  using StorageError::StorageError;
};

// How long one statement may take. A database that has fallen silent fails it within seconds either way.
enum class Patience {
  brief,          // five seconds, since a player may be waiting
  while_working,  // for as long as PostgreSQL says that it is at work on it
};

// Throws StorageError, which never repeats the password. A connection that breaks, falls silent or becomes
// read-only is replaced at its next use.
std::unique_ptr<Database> connect_postgres(const std::string& url, Patience patience = Patience::brief);

}  // namespace minewire::store
