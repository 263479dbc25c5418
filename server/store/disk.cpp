#include "server/store/disk.hpp"

#include <cstring>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/database.hpp"

namespace minewire::store {
namespace {

// Gives the error's number, or 0.
int flush_to_disk(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return errno;
  const int error = fsync(descriptor) == 0 ? 0 : errno;
  close(descriptor);
  return error;
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, std::string_view advice) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) {
    throw StorageError(fmt::format("cannot use {} as the data folder: {}", folder.string(),
                                   error ? error.message() : std::strerror(errno)));
  }
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    close(descriptor_);
    throw StorageError(fmt::format("another server is using {}; {}", folder.string(), advice));
  }
}

FolderLock::~FolderLock() {
  close(descriptor_);
}

void publish(const std::filesystem::path& finished, const std::filesystem::path& name) {
  if (const int error = flush_to_disk(finished); error != 0) throw StorageError(std::strerror(error));
  std::filesystem::rename(finished, name);
  // Not every file system can flush a folder.
  flush_to_disk(std::filesystem::absolute(name).parent_path());
}

}  // namespace minewire::store
