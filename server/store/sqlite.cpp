#include "server/store/sqlite.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/schema.hpp"

namespace minewire::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFileName = "minewire.db";

// Long enough for an operator's command to finish, and short enough to tell a waiting player the truth.
constexpr int kLockWaitMs = 2'000;

class Sqlite final : public Database {
 public:
  Sqlite(const fs::path& file, int flags) {
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(file.c_str(), &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, kLockWaitMs);
    if (flags == SQLITE_OPEN_READONLY) return;
    query("PRAGMA journal_mode = WAL");
    query("PRAGMA synchronous = FULL");
    query("PRAGMA journal_size_limit = 16777216");
  }

  std::vector<std::string> tables() override {
    return query_column<std::string>("SELECT name FROM sqlite_master WHERE type = 'table'");
  }

  // A transaction has the whole file to itself.
  void lock_schema() override {}

  int64_t rows_written() const override { return sqlite3_total_changes64(connection_.get()); }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  Rows execute(std::string_view sql, const Values& parameters) override {
    sqlite3_stmt* statement = prepare(sql);
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> reset_at_exit(statement, sqlite3_reset);
    int position = 0;
    for (const Value& value : parameters) check(bind(statement, ++position, value));
    Rows rows;
    Columns columns;
    while (check(sqlite3_step(statement)) == SQLITE_ROW) {
      if (!columns) columns = columns_of(statement);
      Values values(sqlite3_column_count(statement));
      for (int column = 0; column < std::ssize(values); ++column) values[column] = read(statement, column);
      rows.emplace_back(columns, std::move(values));
    }
    return rows;
  }

  // IMMEDIATE takes the write lock now. Taken later, after a read, it could fail without waiting.
  void begin() override { query("BEGIN IMMEDIATE"); }

  // Some failures end the transaction by themselves, so an error here means nothing.
  void roll_back() override { sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

  sqlite3_stmt* prepare(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second.get();
    // SQLite would number $2 by where it first appears, but takes ?2 at its word.
    std::string numbered(sql);
    std::ranges::replace(numbered, '$', '?');
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), numbered.c_str(), -1, &statement, nullptr));
    statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
  }

  static int bind(sqlite3_stmt* statement, int position, const Value& value) {
    if (const auto* integer = std::get_if<int64_t>(&value.data)) {
      return sqlite3_bind_int64(statement, position, *integer);
    }
    if (const auto* real = std::get_if<double>(&value.data)) {
      return sqlite3_bind_double(statement, position, *real);
    }
    if (const auto* text = std::get_if<std::string>(&value.data)) {
      return sqlite3_bind_text64(statement, position, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    if (const auto* blob = std::get_if<Blob>(&value.data)) {
      return sqlite3_bind_blob64(statement, position, blob->bytes.data(), blob->bytes.size(), SQLITE_STATIC);
    }
    return sqlite3_bind_null(statement, position);
  }

  static Columns columns_of(sqlite3_stmt* statement) {
    std::vector<std::string> names(sqlite3_column_count(statement));
    for (int column = 0; column < std::ssize(names); ++column)
      names[column] = sqlite3_column_name(statement, column);
    return std::make_shared<const std::vector<std::string>>(std::move(names));
  }

  static Value read(sqlite3_stmt* statement, int column) {
    const auto bytes = [&] {
      const auto* data = static_cast<const char*>(sqlite3_column_blob(statement, column));
      return std::string(data, data + sqlite3_column_bytes(statement, column));
    };
    switch (sqlite3_column_type(statement, column)) {
      case SQLITE_INTEGER: return sqlite3_column_int64(statement, column);
      case SQLITE_FLOAT: return sqlite3_column_double(statement, column);
      case SQLITE_TEXT: return bytes();
      case SQLITE_BLOB: return Blob{bytes()};
      default: return {};
    }
  }

  int check(int status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return status;
    throw StorageError(sqlite3_errmsg(connection_.get()));
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  std::map<std::string, Statement, std::less<>> statements_;
};

// Checking takes seconds for each gigabyte, and finished games are nearly all of a large file.
bool is_sound(Database& database, uintmax_t bytes) {
  constexpr uintmax_t kLargestCheckedWhole = 256 << 20;
  if (bytes <= kLargestCheckedWhole) {
    return database.query_value<std::string>("PRAGMA quick_check(1)") == "ok";
  }
  return std::ranges::all_of(database.tables(), [&](const std::string& table) {
    return table == "games" ||
           database.query_value<std::string>("SELECT * FROM pragma_quick_check($1)", {table}) == "ok";
  });
}

// Looks through a read-only connection, which cannot make anything worse.
void vet(const fs::path& file) {
  try {
    Sqlite database(file, SQLITE_OPEN_READONLY);
    if (!is_sound(database, fs::file_size(file))) {
      throw StorageError("the database is damaged; restore a backup");
    }
    schema_version(database);
  } catch (const StorageError& error) {
    throw StorageError(
        fmt::format("cannot use {}, and have left it untouched: {}", file.string(), error.what()));
  }
}

fs::path existing_file(const fs::path& folder) {
  fs::path file = folder / kFileName;
  if (!fs::exists(file)) {
    throw StorageError(fmt::format("there is no database at {}; check --data-dir", file.string()));
  }
  vet(file);
  return file;
}

}  // namespace

DataFolder::DataFolder(const fs::path& folder) : file_(folder / kFileName) {
  std::error_code error;
  fs::create_directories(folder, error);
  lock_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (lock_ < 0) {
    throw StorageError(fmt::format("cannot use {} as the data folder: {}", folder.string(),
                                   error ? error.message() : std::strerror(errno)));
  }
  try {
    if (flock(lock_, LOCK_EX | LOCK_NB) != 0) {
      throw StorageError(
          fmt::format("another server is using {}; give this one its own --data-dir", folder.string()));
    }
    if (fs::exists(file_)) vet(file_);
  } catch (...) {
    close(lock_);
    throw;
  }
}

DataFolder::~DataFolder() {
  close(lock_);
}

std::unique_ptr<Database> DataFolder::connect() const {
  try {
    return std::make_unique<Sqlite>(file_, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  } catch (const StorageError& error) {
    throw StorageError(fmt::format("cannot use {}: {}", file_.string(), error.what()));
  }
}

std::unique_ptr<Database> open_sqlite(const fs::path& folder) {
  return std::make_unique<Sqlite>(existing_file(folder), SQLITE_OPEN_READWRITE);
}

void back_up_sqlite(const fs::path& folder, const fs::path& copy) {
  if (fs::exists(copy)) throw StorageError(fmt::format("{} exists already; name a new file", copy.string()));
  Sqlite database(existing_file(folder), SQLITE_OPEN_READONLY);
  try {
    database.query("VACUUM INTO $1", {fs::absolute(copy).string()});
  } catch (const StorageError& error) {
    std::error_code ignored;
    fs::remove(copy, ignored);
    throw StorageError(fmt::format("cannot write {}: {}", copy.string(), error.what()));
  }
}

}  // namespace minewire::store
