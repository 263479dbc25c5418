#pragma once

#include "server/formats/file.hpp"
#include "server/wire/json_writer.hpp"

namespace minewire::wire {

// What a file holds, short of a replay's moves.
void write_file_summary(JsonWriter& out, const formats::File& file);

// What to add to a replay. Either is refused for one with more moves than a live game keeps.
struct ReplayExtras {
  bool changes = false;
  bool review = false;
};

std::string import_body(const formats::File& file, ReplayExtras extras);

}  // namespace minewire::wire
