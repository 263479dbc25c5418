#pragma once

#include <span>
#include <string_view>

namespace minewire::web {

struct File {
  std::string_view path;  // from "/"
  std::string_view etag;
  std::string_view bytes;
};

// The built page. embed.cmake writes the definition.
std::span<const File> embedded_files();

}  // namespace minewire::web
