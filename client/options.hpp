#pragma once

#include "client/net/address.hpp"
#include "client/net/messages.hpp"

namespace minewire::client {

struct Options {
  enum class Command { play, race, join, help, version };

  Command command = Command::play;
  Address server;
  std::optional<std::string> name;
  Fields board;  // as in new_game; the server judges the values
  std::string race_code;
  bool watch = false;
  bool guest = false;
  bool plain = false;
};

extern const std::string_view kUsage;

// Throws std::invalid_argument.
Options parse_options(int argc, char** argv);

}  // namespace minewire::client
