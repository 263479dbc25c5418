#include "server/store/sqlite.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/store/schema.hpp"
#include "server/store/sqlite_driver.hpp"

namespace minewire::store {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDamaged = "the database is damaged; restore a backup";

// A database gets its name only once it has its tables, so a blank one has lost its data.
constexpr const char* kBlank = "the database is empty; restore a backup, or delete the file to start afresh";

// Checking takes seconds for each gigabyte, and finished games are nearly all of a large file.
void check_within_seconds(Database& database, uintmax_t bytes) {
  constexpr uintmax_t kLargestCheckedWhole = 256 << 20;
  if (bytes <= kLargestCheckedWhole) return check_is_sound(database);
  for (const std::string& table : database.tables()) {
    if (table == "games") continue;
    if (database.query_value<std::string>("SELECT * FROM pragma_quick_check($1)", {table}) != "ok") {
      throw StorageError(kDamaged);
    }
  }
}

// A kill leaves one while a new or restored database is being switched to its write-ahead log.
bool has_journal(const fs::path& file) {
  return fs::exists(beside(file, "-journal"));
}

void vet(const fs::path& file) {
  // Opening an empty file would delete its write-ahead log, which may be all that is left.
  if (fs::file_size(file) == 0) throw StorageError(kBlank);
  const auto database = connect_sqlite(file, has_journal(file) ? Access::recover : Access::read);
  check_within_seconds(*database, fs::file_size(file));
  check_is_ours(*database);
}

StorageError untouched(const fs::path& file, const std::exception& cause) {
  return StorageError(
      fmt::format("cannot use {}, and have left it untouched: {}", file.string(), cause.what()));
}

// Release 1.0.0 made its database in place, and may have been killed at it.
bool was_never_finished(const fs::path& file) {
  return has_journal(file) && connect_sqlite(file, Access::recover)->tables().empty();
}

void check_nothing_is_lost(const fs::path& file) {
  const fs::path log = beside(file, "-wal");
  if (fs::exists(log) && !fs::is_empty(log)) {
    throw StorageError(fmt::format("{} is gone; restore a backup, or delete {} to start afresh",
                                   file.string(), log.string()));
  }
  if (const fs::path stage = file.parent_path() / kRestoringFolder; fs::exists(stage)) {
    throw StorageError(
        fmt::format("a restore was cut short; run it again, or delete {} to start afresh", stage.string()));
  }
}

void create_database(const fs::path& file) {
  const fs::path stage = file.parent_path() / "minewire.new";
  try {
    fs::remove_all(stage);
    fs::create_directory(stage);
    {
      const auto database = connect_sqlite(stage / kDatabaseFile, Access::write);
      migrate(*database);
      database->query("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    fs::remove(beside(file, "-journal"));
    publish(stage / kDatabaseFile, file);
    fs::remove_all(stage);
  } catch (const std::exception& error) {
    throw StorageError(fmt::format("cannot make {}: {}", file.string(), error.what()));
  }
}

}  // namespace

DataFolder::DataFolder(const fs::path& folder)
    : lock_(folder, "give this one its own --data-dir"), file_(folder / kDatabaseFile) {
  try {
    // A link that leads nowhere counts: its disk may not be mounted.
    is_new_ = !fs::exists(fs::symlink_status(file_)) || was_never_finished(file_);
    if (!is_new_) vet(file_);
  } catch (const std::exception& error) {
    throw untouched(file_, error);
  }
  if (!is_new_) return;
  check_nothing_is_lost(file_);
  create_database(file_);
}

std::unique_ptr<Database> DataFolder::connect() const {
  try {
    return connect_sqlite(file_, Access::write);
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("cannot use {}: {}", file_.string(), error.what()));
  }
}

fs::path existing_database(const fs::path& folder) {
  fs::path file = folder / kDatabaseFile;
  if (!fs::exists(file)) {
    throw StorageError(fmt::format("there is no database at {}; check --data-dir", file.string()));
  }
  try {
    vet(file);
  } catch (const StorageError& error) {
    throw untouched(file, error);
  }
  return file;
}

std::unique_ptr<Database> open_sqlite(const fs::path& folder) {
  return connect_sqlite(existing_database(folder), Access::write);
}

fs::path beside(fs::path file, std::string_view ending) {
  file += ending;
  return file;
}

void check_is_ours(Database& database) {
  if (schema_version(database) == 0) throw StorageError(kBlank);
  // Other programs have a table named schema_version too.
  if (std::ranges::count(database.tables(), "games") == 0) {
    throw StorageError("the database belongs to another program");
  }
}

void check_is_sound(Database& database) {
  if (database.query_value<std::string>("PRAGMA quick_check(1)") != "ok") throw StorageError(kDamaged);
}

}  // namespace minewire::store
