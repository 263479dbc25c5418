#include "server/store/database.hpp"

#include <fmt/core.h>

namespace minewire::store {

StorageError Row::unexpected() const {
  return StorageError(
      fmt::format("the database holds an unexpected value in column {} of a result", column_));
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
