#include "server/store/database.hpp"

#include <fmt/core.h>

#include "common/invariant.hpp"

namespace minewire::store {

size_t Row::index_of(std::string_view column) const {
  const auto found = std::ranges::find(*columns_, column);
  ensure(found != columns_->end());
  return found - columns_->begin();
}

StorageError Row::unexpected(size_t column) const {
  return StorageError(fmt::format("the database holds an unexpected value in {}", columns_->at(column)));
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
