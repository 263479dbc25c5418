#include "server/store/database.hpp"

#include <fmt/core.h>

namespace minewire::store {

StorageError Row::unexpected() const {
  return StorageError(
      fmt::format("the database holds an unexpected value in column {} of a result", column_));
}

std::vector<Rows> Database::query_each(std::string_view sql, const std::vector<Values>& runs) {
  std::vector<Rows> results;
  results.reserve(runs.size());
  for (const Values& parameters : runs) results.push_back(query(sql, parameters));
  return results;
}

void Database::transact(const std::function<void()>& work) {
  try {
    begin();
    work();
    query("COMMIT");
  } catch (...) {
    roll_back();
    throw;
  }
}

std::string placeholders(size_t first, size_t last) {
  std::string list = fmt::format("${}", first);
  for (size_t n = first + 1; n <= last; ++n) list += fmt::format(", ${}", n);
  return list;
}

}  // namespace minewire::store
