#pragma once

#include <filesystem>
#include <memory>

#include "server/store/database.hpp"

namespace minewire::store {

enum class Access {
  read,     // cannot change the file
  recover,  // changes it only to undo a transaction that a kill cut short
  write,    // makes it if it is missing
};

// Opens any SQLite file, with no look at what it holds.
std::unique_ptr<Database> connect_sqlite(const std::filesystem::path& file, Access access);

}  // namespace minewire::store
