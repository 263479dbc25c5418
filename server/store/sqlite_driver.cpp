#include "server/store/sqlite_driver.hpp"

#include <algorithm>
#include <map>

#include <sqlite3.h>

namespace minewire::store {
namespace {

// Long enough for an operator's command to finish, and short enough to tell a waiting player the truth.
constexpr int kLockWaitMs = 2'000;

int open_flags(Access access) {
  if (access == Access::read) return SQLITE_OPEN_READONLY;
  if (access == Access::recover) return SQLITE_OPEN_READWRITE;
  return SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
}

class Sqlite final : public Database {
 public:
  Sqlite(const std::filesystem::path& file, Access access) {
    sqlite3* handle = nullptr;
    const int status =
        sqlite3_open_v2(file.c_str(), &handle, open_flags(access) | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, kLockWaitMs);
    if (access != Access::write) return;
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
    for (int column = 0; column < std::ssize(names); ++column) {
      names[column] = sqlite3_column_name(statement, column);
    }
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
    const char* message = sqlite3_errmsg(connection_.get());
    if (status == SQLITE_CONSTRAINT || status == SQLITE_MISMATCH || status == SQLITE_TOOBIG) {
      throw Rejected(message);
    }
    throw StorageError(message);
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
  std::map<std::string, Statement, std::less<>> statements_;
};

}  // namespace

std::unique_ptr<Database> connect_sqlite(const std::filesystem::path& file, Access access) {
  return std::make_unique<Sqlite>(file, access);
}

}  // namespace minewire::store
