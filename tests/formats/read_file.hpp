#pragma once

#include "server/formats/file.hpp"

namespace minewire::formats {

// Of a set, the first game.
inline File read_file(std::string_view bytes) {
  return FileReader(bytes).read(1);
}

}  // namespace minewire::formats
