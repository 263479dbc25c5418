#pragma once

#include <filesystem>
#include <memory>

#include "server/store/database.hpp"

namespace minewire::store {

// A server's hold on its data folder. Throws StorageError if another server has it, or if the database in
// it is damaged, newer or not Minewire's; nothing is written to such a database.
class DataFolder {
 public:
  explicit DataFolder(const std::filesystem::path& folder);
  DataFolder(const DataFolder&) = delete;
  DataFolder& operator=(const DataFolder&) = delete;
  ~DataFolder();

  std::unique_ptr<Database> connect() const;

 private:
  std::filesystem::path file_;
  int lock_ = -1;
};

// For the operator's commands, which run beside the server. The database has to exist.
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& folder);

// A consistent copy, in a file that does not exist yet.
void back_up_sqlite(const std::filesystem::path& folder, const std::filesystem::path& copy);

}  // namespace minewire::store
