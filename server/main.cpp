#include <cstdio>
#include <exception>

#include "server/cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace minewire::cli;
  try {
    const auto parsed = parse_command_line(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    return run_command(std::get<CommandLine>(parsed));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "minewire-server: %s\n", error.what());
    return 1;
  }
}
