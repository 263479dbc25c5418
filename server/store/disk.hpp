#pragma once

#include <filesystem>
#include <string_view>

namespace minewire::store {

// Keeps servers and restores out of a data folder, which it makes if need be. Throws StorageError, with
// `advice` if a server has the folder already.
class FolderLock {
 public:
  FolderLock(const std::filesystem::path& folder, std::string_view advice);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

// Gives a finished file its name. Not even a power cut leaves part of the file under that name.
void publish(const std::filesystem::path& finished, const std::filesystem::path& name);

}  // namespace minewire::store
