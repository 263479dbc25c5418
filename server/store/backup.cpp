#include "server/store/backup.hpp"

#include <array>
#include <cstring>
#include <ctime>
#include <limits>
#include <thread>

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/disk.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/sqlite_driver.hpp"

namespace minewire::store {
namespace {

namespace fs = std::filesystem;

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

OpenFile open_file(const fs::path& path, const char* mode) {
  OpenFile file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) throw StorageError(fmt::format("{}: {}", path.string(), std::strerror(errno)));
  return file;
}

// Gives how many there were.
size_t copy_bytes(std::FILE* from, std::FILE* to, size_t most = std::numeric_limits<size_t>::max()) {
  std::array<char, 65536> block;
  size_t copied = 0;
  while (const size_t size = std::fread(block.data(), 1, std::min(block.size(), most - copied), from)) {
    if (std::fwrite(block.data(), 1, size, to) != size) throw StorageError(std::strerror(errno));
    copied += size;
  }
  if (std::ferror(from) != 0 || std::fflush(to) != 0) throw StorageError(std::strerror(errno));
  return copied;
}

size_t size_in_bytes(Database& database) {
  return database.query_value<size_t>("PRAGMA page_count").value() *
         database.query_value<size_t>("PRAGMA page_size").value();
}

// Recent commits are in the write-ahead log, from where a checkpoint moves them into the file. No checkpoint
// goes past what an open reader sees. So once one has caught up with `reader`, the file is exactly what that
// sees, and stays so until it closes. The server meanwhile saves to the log.
void hold_still(Database& reader, Database& writer) {
  constexpr int kAttempts = 300;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    reader.query("BEGIN");
    reader.tables();
    Row checkpoint = writer.query("PRAGMA wal_checkpoint(PASSIVE)").at(0);
    const bool blocked = checkpoint.get<bool>("busy");
    const auto logged = checkpoint.get<int64_t>("log");
    if (!blocked && checkpoint.get<int64_t>("checkpointed") == logged) return;
    reader.query("ROLLBACK");
    std::this_thread::sleep_for(Millis(100));
  }
  throw StorageError("another program has been reading the database for a long time; try again after it");
}

void check_backup(const fs::path& file) {
  if (fs::file_size(file) == 0) throw StorageError("it is empty");
  const auto database = connect_sqlite(file, Access::write);
  database->query("PRAGMA wal_checkpoint(TRUNCATE)");
  if (fs::file_size(file) < size_in_bytes(*database)) throw StorageError("its end is cut off");
  if (database->tables().empty()) throw StorageError("it is empty");
  check_is_ours(*database);
  if (database->query_value<std::string>("PRAGMA integrity_check(1)") != "ok") {
    throw StorageError("it is damaged");
  }
}

// What is replaced may be damaged, so it is moved and never opened.
Replaced set_aside(const fs::path& file) {
  std::vector<fs::path> parts;
  for (const char* ending : {"", "-wal", "-journal", "-shm"}) {
    if (fs::exists(beside(file, ending))) parts.push_back(beside(file, ending));
  }
  if (parts.empty()) return std::nullopt;

  const std::time_t now = std::time(nullptr);
  std::array<char, 64> name{};
  std::strftime(name.data(), name.size(), "replaced-%Y-%m-%d-%H%M%S-XXXXXX", std::gmtime(&now));
  std::string kept = file.parent_path() / name.data();
  if (mkdtemp(kept.data()) == nullptr) throw StorageError(fmt::format("{}: {}", kept, std::strerror(errno)));
  for (const fs::path& part : parts) publish(part, kept / part.filename());
  return kept;
}

// Root may restore for the service's user. Nobody else can give a file away, or needs to.
void give_to_owner_of(const fs::path& folder, const fs::path& file) {
  struct stat owner{};
  if (geteuid() != 0 || stat(folder.c_str(), &owner) != 0) return;
  if (chown(file.c_str(), owner.st_uid, owner.st_gid) != 0) throw StorageError(std::strerror(errno));
}

Replaced restore_with(const fs::path& folder, const std::function<void(const fs::path&)>& write_copy) {
  const FolderLock lock(folder, "stop it before you restore");
  const fs::path stage = folder / kRestoringFolder;
  const fs::path staged = stage / kDatabaseFile;
  try {
    fs::remove_all(stage);
    fs::create_directory(stage);
    write_copy(staged);
    check_backup(staged);
    give_to_owner_of(folder, staged);
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove_all(stage, ignored);
    throw StorageError(fmt::format("cannot restore this backup, and have changed nothing: {}", error.what()));
  }
  Replaced replaced = set_aside(folder / kDatabaseFile);
  publish(staged, folder / kDatabaseFile);
  fs::remove_all(stage);
  return replaced;
}

}  // namespace

void back_up(const fs::path& folder, const fs::path& copy) {
  if (fs::exists(copy)) throw StorageError(fmt::format("{} exists already; name a new file", copy.string()));
  const auto database = connect_sqlite(existing_database(folder), Access::read);
  std::string partial = fs::absolute(copy).string() + ".partial-XXXXXX";
  try {
    const int descriptor = mkstemp(partial.data());
    if (descriptor < 0) throw StorageError(std::strerror(errno));
    close(descriptor);
    database->query("VACUUM INTO $1", {partial});
    check_is_sound(*connect_sqlite(partial, Access::read));
    publish(partial, copy);
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove(partial, ignored);
    throw StorageError(fmt::format("cannot write {}: {}", copy.string(), error.what()));
  }
}

void back_up(const fs::path& folder, std::FILE* stream) {
  const fs::path file = existing_database(folder);
  try {
    // Closed last, because closing a file drops all of this process's locks on it.
    const OpenFile bytes = open_file(file, "rb");
    const auto writer = connect_sqlite(file, Access::write);
    const auto reader = connect_sqlite(file, Access::read);
    hold_still(*reader, *writer);
    check_is_sound(*reader);
    const size_t size = size_in_bytes(*reader);
    if (copy_bytes(bytes.get(), stream, size) != size) throw StorageError("the database's end is cut off");
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("the backup failed: {}", error.what()));
  }
}

Replaced restore(const fs::path& folder, const fs::path& copy) {
  return restore_with(folder, [&](const fs::path& staged) {
    const auto copy_part = [&](const char* ending) {
      const OpenFile source = open_file(beside(copy, ending), "rb");
      copy_bytes(source.get(), open_file(beside(staged, ending), "wb").get());
    };
    copy_part("");
    // A database that was set aside after a crash has its latest games in these.
    for (const char* ending : {"-wal", "-journal"}) {
      if (fs::exists(beside(copy, ending))) copy_part(ending);
    }
  });
}

Replaced restore(const fs::path& folder, std::FILE* stream) {
  return restore_with(folder,
                      [&](const fs::path& staged) { copy_bytes(stream, open_file(staged, "wb").get()); });
}

}  // namespace minewire::store
