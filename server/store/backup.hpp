#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>

namespace minewire::store {

// Both make a consistent copy of a data folder's database, also beside a running server, or throw.
// A file has to be new, and gets its name only once it is whole. A stream needs no room on the disk.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& copy);
void back_up(const std::filesystem::path& folder, std::FILE* stream);

// The folder that now holds the database which a restore replaced, if there was one.
using Replaced = std::optional<std::filesystem::path>;

// Both make a backup the folder's database. They throw, and change nothing, if a server is using the folder
// or the backup is not a whole database that this release can open.
Replaced restore(const std::filesystem::path& folder, const std::filesystem::path& copy);
Replaced restore(const std::filesystem::path& folder, std::FILE* stream);

}  // namespace minewire::store
