#pragma once

#include "server/store/database.hpp"

namespace minewire::cli {

// Judges every ranked win that no moderator has approved, holds the suspect ones, and prints them. Its
// transactions are short, so a server can run meanwhile.
void judge_entries(store::Database& database);

}  // namespace minewire::cli
