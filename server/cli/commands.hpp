#pragma once

#include "server/cli/command_line.hpp"

namespace minewire::cli {

// Gives the exit status. What it throws is one line for the operator.
int run_command(const CommandLine& line);

}  // namespace minewire::cli
