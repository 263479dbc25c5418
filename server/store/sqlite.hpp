#pragma once

#include <filesystem>
#include <memory>

#include "server/store/database.hpp"
#include "server/store/disk.hpp"

namespace minewire::store {

constexpr std::string_view kDatabaseFile = "minewire.db";

// In the data folder, for as long as a restore is under way.
constexpr std::string_view kRestoringFolder = "minewire.restoring";

// A server's hold on its data folder, where it makes a database if there has never been one. Throws
// StorageError if another server has the folder, or if the database is blank, damaged, newer or not
// Minewire's; nothing is written to such a database.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);

  bool is_new() const { return is_new_; }
  std::unique_ptr<Database> connect() const;

 private:
  FolderLock lock_;
  std::filesystem::path file_;
  bool is_new_ = false;
};

// For the operator's commands, which run beside the server. The database has to exist and be usable.
std::filesystem::path existing_database(const std::filesystem::path& folder);
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& folder);

// One of the files that SQLite keeps next to a database, such as "-wal".
std::filesystem::path beside(std::filesystem::path file, std::string_view ending);

// Both throw StorageError. The second reads the whole file.
void check_is_ours(Database& database);
void check_is_sound(Database& database);

}  // namespace minewire::store
