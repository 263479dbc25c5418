#pragma once

#include "server/store/database.hpp"

namespace minewire::store {

// Throws StorageError, which never repeats the password. A connection that breaks later mends itself at
// its next use.
std::unique_ptr<Database> connect_postgres(const std::string& url);

}  // namespace minewire::store
