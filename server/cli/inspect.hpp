#pragma once

#include <span>
#include <string>

namespace minewire::cli {

// Prints the figures of each board or replay file, as a table or a JSON array. A file that cannot be read
// is reported and passed over, and makes the exit status 1.
int inspect(std::span<const std::string> paths, bool as_json);

}  // namespace minewire::cli
