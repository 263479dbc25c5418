#pragma once

#include <string>

namespace minewire::store {

// Throws StorageError, with libpq's reason and without the password, unless libpq can read this URL.
void check_postgres_url(const std::string& url);

}  // namespace minewire::store
