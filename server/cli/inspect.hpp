#pragma once

#include <span>
#include <string>

namespace minewire::cli {

enum class Listing { table, csv, json };

// Prints the figures of each board or replay file, or of those in a folder. A file that cannot be read is
// reported and passed over, and makes the exit status 1.
int inspect(std::span<const std::string> paths, Listing listing);

}  // namespace minewire::cli
