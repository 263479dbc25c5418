#include "tests/support/reference_data.hpp"

#include <cstdlib>
#include <fstream>

namespace minewire {

std::filesystem::path source_path(const std::string& relative) {
  return std::filesystem::path(MINEWIRE_SOURCE_DIR) / relative;
}

std::filesystem::path reference_path(const std::string& name) {
  const char* folder = std::getenv("MINEWIRE_REFERENCE_DATA");
  return (folder != nullptr ? folder : source_path("../shared/data")) / name;
}

std::vector<std::string> reference_lines(const std::string& name) {
  std::vector<std::string> lines;
  std::ifstream file(reference_path(name));
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

}  // namespace minewire
