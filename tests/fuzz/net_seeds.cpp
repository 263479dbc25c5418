// Writes the network targets' first inputs into folders of their names, inside the current one.

#include <filesystem>
#include <fstream>

#include "tests/net/samples.hpp"

namespace {

void save_samples(const std::filesystem::path& target, const std::vector<std::string>& samples) {
  std::filesystem::create_directories(target);
  for (size_t i = 0; i < samples.size(); ++i) {
    std::ofstream(target / ("seed-" + std::to_string(i)), std::ios::binary) << samples[i];
  }
}

}  // namespace

int main() {
  save_samples("http", minewire::net::rig::http_samples());
  save_samples("websocket", minewire::net::rig::websocket_samples());
}
