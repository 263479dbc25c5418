#include "server/store/transfer.hpp"

#include <fmt/core.h>

#include "server/store/nodes.hpp"
#include "server/store/schema.hpp"

namespace minewire::store {
namespace {

int64_t count_rows(Database& database, const std::string& table) {
  return database.query_value<int64_t>("SELECT COUNT(*) FROM " + table).value();
}

// The same migrations made both tables, so their columns are in the same order.
void copy_rows(Database& sqlite, Database& target, const std::string& table) {
  const std::string select =
      fmt::format("SELECT rowid, * FROM {} WHERE rowid > $1 ORDER BY rowid LIMIT 500", table);
  int64_t last = 0;
  for (Rows rows; !(rows = sqlite.query(select, {last})).empty();) {
    const std::string insert =
        fmt::format("INSERT INTO {} VALUES ({})", table, placeholders(1, rows.front().values().size() - 1));
    for (Row& row : rows) {
      last = row.at<int64_t>(0);
      target.query(insert, {row.values().begin() + 1, row.values().end()});
    }
  }
}

}  // namespace

std::map<std::string, int64_t> transfer(Database& sqlite, Database& target) {
  migrate(sqlite);
  migrate(target);
  // Counted beforehand, because PostgreSQL ends a transaction that stays idle for long.
  std::map<std::string, int64_t> counts;
  for (const std::string& table : target.tables()) counts[table] = count_rows(sqlite, table);

  target.transact([&] {
    if (count_rows(target, "players") > 0) {
      throw StorageError("the PostgreSQL database has players already; give an empty one");
    }
    if (count_rows(target, "nodes") > 0) {
      throw StorageError("a node is using the PostgreSQL database; stop it first");
    }
    for (const auto& [table, expected] : counts) {
      target.query("DELETE FROM " + table);
      copy_rows(sqlite, target, table);
      if (const int64_t copied = count_rows(target, table); copied != expected) {
        throw StorageError(
            fmt::format("{} has {} rows, but {} arrived; nothing was kept", table, expected, copied));
      }
    }
    // A server that crashed has left its row and its journal, and no node should have to wait out its lease.
    evict_node(target, {});
  });
  return counts;
}

}  // namespace minewire::store
